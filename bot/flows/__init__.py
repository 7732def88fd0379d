"""What pickgate does. A flow reads live state, does what is missing, and returns its next jobs."""
