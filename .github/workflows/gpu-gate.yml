# Runs one validation for pickgate. Copy it, under this name, to the default branch of the gated
# repository, or of the policy's `workflow_repo`. The runner, or the policy's `container`, needs
# bash, git and Python 3.9 or later.
name: gpu-gate
run-name: pickgate ${{ inputs.id }}

on:
  workflow_dispatch:
    inputs:
      id:
        description: The request, which names its refs under refs/pickgate/
        required: true
        type: string
      job:
        description: The commit that holds the job, the suite and the program that runs them
        required: true
        type: string
      labels:
        description: The runner's labels, as a JSON list
        required: true
        type: string
      minutes:
        description: The time limit
        required: true
        type: string
      container:
        description: The container's image and options, as JSON. An empty string means none.
        default: '""'
        type: string

permissions:
  contents: read

jobs:
  validate:
    runs-on: ${{ fromJSON(inputs.labels) }}
    container: ${{ fromJSON(inputs.container) }}
    timeout-minutes: ${{ fromJSON(inputs.minutes) }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Fetch the job and the candidate
        env:
          ID: ${{ inputs.id }}
          JOB: ${{ inputs.job }}
          TOKEN: ${{ github.token }}
          # The secret is needed only to read a private repository other than this one.
          SOURCE_TOKEN: ${{ secrets.PICKGATE_SOURCE_TOKEN || github.token }} # zizmor: ignore[secrets-outside-env]
        run: |
          if [[ ! $ID =~ ^[A-Za-z0-9][A-Za-z0-9_-]*$ || ! $JOB =~ ^[0-9a-f]{40}$ ]]; then
            echo "The inputs id and job are not ones that pickgate sends." >&2
            exit 1
          fi
          # On Windows, python3 may be a stub that only opens the Store.
          for python in python3 python ""; do
            if [[ -z $python ]]; then
              echo "This runner has no Python 3.9 or later on its PATH." >&2
              exit 1
            fi
            "$python" -c 'import sys; sys.exit(sys.version_info < (3, 9))' 2>/dev/null && break
          done
          chmod -R u+w pickgate 2>/dev/null || true
          rm -rf pickgate
          git init --quiet --template= pickgate
          basic=$(printf 'x-access-token:%s' "$TOKEN" | base64 | tr -d '\r\n')
          GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="http.$GITHUB_SERVER_URL/.extraHeader" \
            GIT_CONFIG_VALUE_0="Authorization: Basic $basic" \
            git -C pickgate fetch --quiet --no-tags \
            "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git" "refs/pickgate/$ID/job"
          git -C pickgate -c core.autocrlf=false checkout --quiet --detach "$JOB"
          rm -rf pickgate/.git
          echo "$python" > pickgate/python
          exec "$python" -I pickgate/host.pyz fetch

      # No token reaches this step, and the one above left none on the disk.
      - name: Validate
        run: exec "$(<pickgate/python)" -I pickgate/host.pyz validate

      - name: Upload the result
        if: always()
        uses: actions/upload-artifact@b7c566a772e6b6bfb58ed0dc250532a479d7789f # v6.0.0
        with:
          name: pickgate-result
          path: pickgate/out
          retention-days: 7

      - name: Clean up
        if: always()
        run: |
          chmod -R u+w pickgate 2>/dev/null || true
          rm -rf pickgate
