"""The read-only dashboard. Its pages, its JSON and `pickgate status` show the same values."""
