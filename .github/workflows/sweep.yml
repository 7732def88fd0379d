# Runs the policy's sweeps without a pickgate server. Copy it to a default branch, and set the
# variable PICKGATE_PACKAGE to what pip should install: the address of a pickgate wheel, or
# git+https://HOST/OWNER/pickgate@TAG. docs/sweeps.md has the other settings.
name: sweep

on:
  schedule:
    - cron: "17 6 * * 1-5"
  workflow_dispatch:
    inputs:
      names:
        description: The sweeps to run, with spaces between them; all if empty
        type: string
        default: ""
      dry_run:
        description: Only list the fixes
        type: boolean
        default: false

permissions: {}

# Two runs at once could each make a tracking issue.
concurrency:
  group: pickgate-sweep
  cancel-in-progress: false

jobs:
  sweep:
    if: github.event_name == 'workflow_dispatch' || vars.PICKGATE_PACKAGE != ''
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
      # The policy is the swept repository's own, unless this one has a folder of policies.
      - if: vars.PICKGATE_POLICY_DIR != ''
        uses: actions/checkout@11d5960a326750d5838078e36cf38b85af677262 # v4.4.0
        with:
          persist-credentials: false

      - uses: actions/setup-python@a26af69be951a213d495a4c3e4e4022e16d87065 # v5.6.0
        with:
          python-version: "3.12"

      - name: Install pickgate
        env:
          PACKAGE: ${{ vars.PICKGATE_PACKAGE }}
        run: python -m pip install --quiet -- "${PACKAGE:?Set the variable PICKGATE_PACKAGE.}"

      - name: Sweep
        shell: bash
        env:
          REPOSITORY: ${{ vars.PICKGATE_REPOSITORY || github.repository }}
          NAMES: ${{ inputs.names }}
          DRY_RUN: ${{ inputs.dry_run }}
          POLICY_DIR: ${{ vars.PICKGATE_POLICY_DIR }}
          PICKGATE_API_URL: ${{ github.api_url }}
          PICKGATE_DATA_DIR: ${{ runner.temp }}/pickgate
          # A PR that the workflow's own token opens starts no other workflow.
          PICKGATE_TOKEN: ${{ secrets.PICKGATE_TOKEN || github.token }} # zizmor: ignore[secrets-outside-env]
        run: |
          options=()
          if [[ $DRY_RUN == true ]]; then options+=(--dry-run); fi
          if [[ -n $POLICY_DIR ]]; then export PICKGATE_POLICY_DIR=$POLICY_DIR; fi
          read -r -a names <<< "$NAMES"
          # The log shows commits' subjects, which the runner must not take for its own commands.
          resume=$(python -c 'import secrets; print(secrets.token_hex())')
          echo "::stop-commands::$resume"
          trap 'echo "::$resume::"' EXIT
          pickgate sweep "${options[@]}" -- "$REPOSITORY" "${names[@]}"
