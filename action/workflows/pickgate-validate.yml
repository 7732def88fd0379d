# Validates PRs into release branches on your own runner. Make the check `validate` a required one.
# GitHub reads this file from the PR's target, so keep it in .github/workflows on those branches.
name: pickgate-validate

on:
  pull_request:
    branches: ["release/**"]
  merge_group:
    branches: ["release/**"]

permissions: {}

jobs:
  # Give this job no `if`: GitHub takes a skipped check for a pass.
  validate:
    runs-on: [self-hosted]
    timeout-minutes: 360
    concurrency:
      group: pickgate-validate-${{ github.ref }}
      cancel-in-progress: true
    permissions:
      contents: read
    steps:
      - uses: OWNER/pickgate@0000000000000000000000000000000000000000 # a release's commit
        with:
          command: validate
