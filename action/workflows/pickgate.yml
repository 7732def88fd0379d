# Backports without a server. Keep this file in .github/workflows on the default branch.
name: pickgate

# pull_request_target gives a write token for a fork's PR too. Nothing here runs a PR's code.
on: # zizmor: ignore[dangerous-triggers]
  issue_comment:
    types: [created, edited]
  pull_request_target:
    types: [closed, labeled, synchronize]
  # This runs the policy's sweeps. For regular ones, add `schedule: [{ cron: "17 6 * * 1-5" }]`.
  workflow_dispatch:

permissions: {}

jobs:
  backport:
    # A comment matters only if it may hold a command, and a push only if it is to a backport.
    if: >-
      (github.event_name != 'issue_comment' || contains(github.event.comment.body, '!')) &&
      (github.event.action != 'synchronize' || contains(github.event.pull_request.body, 'pickgate:'))
    runs-on: ubuntu-latest
    timeout-minutes: 60
    # GitHub keeps one waiting run for each PR. It also does the work of those that were dropped.
    concurrency: pickgate-${{ github.event.issue.number || github.event.number || 'sweeps' }}
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
      - uses: OWNER/pickgate@0000000000000000000000000000000000000000 # a release's commit
