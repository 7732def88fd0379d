"""Turns comments and labels into commands. Each command runs once, and is answered."""
