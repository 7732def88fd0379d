name: pickgate
description: Backports fixes to release branches, and validates them, without a server

inputs:
  command:
    description: >-
      `event` carries out the comment, label, merge or schedule that started the run.
      `validate` tests a PR, or an entry of the merge queue, against its target.
    default: event
  token:
    description: >-
      The token to act with. With an App's or a machine account's, backports may change workflow
      files, and their checks start without an approval.
    default: ${{ github.token }}
  signing-key:
    description: For `event`, an SSH or GPG private key without a passphrase, to sign commits with.
    default: ""
  signing-email:
    description: An address of the GitHub account that has the signing key.
    default: ""
  only:
    description: For `validate`, the validations to run, with spaces between them. Default is all.
    default: ""

outputs:
  pulls:
    description: The numbers of the PRs that `event` opened or rebuilt, with spaces between them.
    value: ${{ steps.event.outputs.pulls }}

runs:
  using: composite
  steps:
    - name: Install pickgate
      shell: bash
      env:
        COMMAND: ${{ inputs.command }}
      run: bash "$GITHUB_ACTION_PATH/action/install.sh"

    - name: Carry out the event
      id: event
      if: inputs.command == 'event'
      shell: bash
      env:
        PICKGATE_TOKEN: ${{ inputs.token }}
        PICKGATE_SIGNING_KEY: ${{ inputs.signing-key }}
        PICKGATE_SIGNING_EMAIL: ${{ inputs.signing-email }}
      run: bash "$GITHUB_ACTION_PATH/action/run.sh" event

    - name: Fetch the candidate and the default branch's policy
      if: inputs.command == 'validate'
      shell: bash
      env:
        TOKEN: ${{ inputs.token }}
        TARGET: ${{ github.event.merge_group.base_ref || github.base_ref }}
        BASE: ${{ github.event.merge_group.base_sha }}
      run: bash "$GITHUB_ACTION_PATH/action/fetch.sh"

    # No token reaches this step, and the one above left none on the disk.
    - name: Validate
      if: inputs.command == 'validate'
      shell: bash
      env:
        TARGET: ${{ github.event.merge_group.base_ref || github.base_ref }}
        ONLY: ${{ inputs.only }}
      run: |
        options=(--as-check --onto "refs/heads/${TARGET#refs/heads/}")
        read -r -a names <<< "$ONLY"
        for name in "${names[@]}"; do options+=(--only "$name"); done
        folder=$RUNNER_TEMP/pickgate-candidate
        bash "$GITHUB_ACTION_PATH/action/run.sh" validate "${options[@]}" \
          --repo "$folder" --policy "$folder/pickgate.toml"

branding:
  icon: git-pull-request
  color: green
