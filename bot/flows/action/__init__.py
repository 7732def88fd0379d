"""The Action: the service's own jobs, for one event of a workflow, with nothing stored."""
