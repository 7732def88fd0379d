"""A branch's merge queue, as pure functions: what to validate, whom to blame, and what to merge."""
