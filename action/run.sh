#!/usr/bin/env bash
# Runs the pickgate that install.sh has prepared, with these arguments.
set -euo pipefail
folder=$RUNNER_TEMP/pickgate
export PYTHONPATH=$GITHUB_ACTION_PATH:$folder/libraries
export PICKGATE_DATA_DIR=${PICKGATE_DATA_DIR:-$folder/data}

# The log shows people's text and tests' output, which the runner must not take for its commands.
resume=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
echo "::stop-commands::$resume"
trap 'echo "::$resume::"' EXIT
"$(<"$folder/interpreter")" -P -m bot "$@" | tee -a "${GITHUB_STEP_SUMMARY:-/dev/null}"
