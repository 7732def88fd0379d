"""GitHub Actions: dispatched workflows, whose shell steps run on this machine."""
