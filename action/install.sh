#!/usr/bin/env bash
# Installs the libraries that the Action needs, for this job alone. pickgate itself runs in place.
set -euo pipefail
if [[ $COMMAND != event && $COMMAND != validate ]]; then
  echo "pickgate: the input command has to be event or validate." >&2
  exit 2
fi
folder=$RUNNER_TEMP/pickgate
mkdir -p "$folder"
# The workspace may hold a PR's files, which Python must not import.
cd "$folder"

if [[ -n ${PICKGATE_ACTION_PYTHON-} ]]; then
  echo "$PICKGATE_ACTION_PYTHON" > interpreter
elif [[ ! -e interpreter ]]; then
  for python in python3 python3.14 python3.13 python3.12 python3.11 ""; do
    if [[ -z $python ]]; then
      echo "pickgate needs Python 3.11 or later, with pip. Put actions/setup-python before it." >&2
      exit 2
    fi
    "$python" -c 'import pip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
  done
  "$python" -m pip install --quiet --disable-pip-version-check --no-warn-conflicts \
    --only-binary :all: --no-compile --target libraries \
    --requirement "$GITHUB_ACTION_PATH/action/requirements.txt" \
    --constraint "$GITHUB_ACTION_PATH/requirements.lock"
  "$python" -c 'import sys; print(sys.executable)' > interpreter
fi
