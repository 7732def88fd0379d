"""Turns a request for a backport into picks, branches and PRs."""
