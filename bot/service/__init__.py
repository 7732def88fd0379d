"""The long-running service: the webhook, the queues and their upkeep, and the dashboard."""
