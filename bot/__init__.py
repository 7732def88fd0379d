"""pickgate. Every module here is internal; docs/architecture.md names the public surface."""
