"""The running service: its settings, webhook, workers and dashboard."""
