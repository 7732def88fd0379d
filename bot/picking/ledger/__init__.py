"""Which fix is on which branch, read from git alone."""
