"""The values that the flows hand to each other and to `wording`."""
