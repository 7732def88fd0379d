"""Sweeps on GitHub: schedule, plan, open PRs, keep the tracking issue, and watch for reverts."""
