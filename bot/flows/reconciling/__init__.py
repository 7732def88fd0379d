"""Finds out what late or lost webhooks would have told."""
