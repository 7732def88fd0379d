#!/usr/bin/env bash
# Fetches what a PR or an entry of the merge queue would make of its target, the target itself, and
# the default branch's policy. It checks nothing out, and leaves the token nowhere.
set -euo pipefail
stop() { echo "pickgate: $1" >&2; exit 2; }

if [[ $GITHUB_EVENT_NAME != pull_request && $GITHUB_EVENT_NAME != merge_group ]]; then
  stop "validate runs a PR's code, so only the events pull_request and merge_group may start it."
fi
folder=$RUNNER_TEMP/pickgate-candidate
rm -rf "$folder"
git init --quiet --bare --template= "$folder"
cd "$folder"
git remote add origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
basic=$(printf 'x-access-token:%s' "$TOKEN" | base64 | tr -d '\r\n')
export GIT_TERMINAL_PROMPT=0 GIT_CONFIG_COUNT=1
export GIT_CONFIG_KEY_0="http.$GITHUB_SERVER_URL/.extraHeader"
export GIT_CONFIG_VALUE_0="Authorization: Basic $basic"
fetch() { git fetch --quiet --no-tags --no-recurse-submodules origin "$@"; }

fetch --depth=1 HEAD
git cat-file blob FETCH_HEAD:.github/pickgate.toml > pickgate.toml 2>/dev/null ||
  stop "the default branch has no .github/pickgate.toml. 'pickgate init' writes one."
if git push --dry-run --quiet origin FETCH_HEAD:refs/pickgate/probe 2>/dev/null; then
  stop "this job's token can push, so it runs no PR's code. Give it 'permissions: contents: read'."
fi

# For a PR this is GitHub's merge of it, whose first parent is the target.
fetch --depth=2 "$GITHUB_SHA"
base=${BASE:-$(git rev-parse "$GITHUB_SHA^1")}
git merge-base --is-ancestor "$base" "$GITHUB_SHA" 2>/dev/null || fetch --depth=300 "$GITHUB_SHA"
git update-ref "refs/heads/${TARGET#refs/heads/}" "$base"
git update-ref --no-deref HEAD "$GITHUB_SHA"
