"""Keeps track of what became of a fix after it was picked."""
