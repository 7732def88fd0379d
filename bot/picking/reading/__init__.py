"""Parses files, so that the rules and the checks can tell what a change does to them."""
