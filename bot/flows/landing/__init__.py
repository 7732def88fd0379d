"""The gate at work: it looks at PRs, validates them and merges them, one queue for each branch."""
