"""Which commits, whether they are there already, and the pick itself. Knows no GitHub."""
