"""Registers the GitHub App through GitHub's manifest flow, and stores its secrets."""
