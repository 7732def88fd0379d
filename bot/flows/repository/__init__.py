"""Which repository a job is about, and which policy holds there."""
