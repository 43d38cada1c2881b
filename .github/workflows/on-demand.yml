# Gives a pull request with the label `deploy` the environment pr_NUMBER, until it loses the label or closes.
# It runs code that is not merged, so it never runs for a fork, and has only the GitHub environment `pr`.
name: On demand

on:
  pull_request:
    types: [labeled, unlabeled, synchronize, reopened, closed]
  # GitHub sends none of those events for a pull request with a merge conflict, so `main` looks for what they missed.
  # `pull_request_target` would be quicker, but public repositories refuse it by default.
  schedule:
    - cron: 47 3 * * *
  workflow_dispatch:

permissions: {}

env:
  ENVIRONMENT: pr_${{ github.event.number }}

defaults:
  run:
    shell: bash

jobs:
  deploy:
    if: >-
      github.event.pull_request.head.repo.full_name == github.repository
      && github.event.pull_request.state == 'open'
      && contains(github.event.pull_request.labels.*.name, 'deploy')
      && (github.event.label.name || 'deploy') == 'deploy'
    concurrency: on-demand-${{ github.event.number }}
    runs-on: ubuntu-latest
    environment: pr
    permissions:
      contents: read
      id-token: write
    outputs:
      outputs: ${{ steps.outputs.outputs.outputs }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: ./.github/actions/credentials
        with:
          variables: ${{ toJSON(vars) }}
          passphrase: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
          access-token: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      - id: backend
        run: |
          cargo xtask list --json --env "$ENVIRONMENT" | jq --exit-status '.target == "cloud" or error("microstack.yaml has no backend")'
      - id: deploy
        run: exec cargo xtask deploy --env "$ENVIRONMENT" --diff --yes
      - id: outputs
        run: |
          for stack in $(cargo xtask status --json --env "$ENVIRONMENT" | jq --raw-output '.stacks[].stack'); do
            echo "$stack"
            cargo xtask output "$stack"
          done | jq --raw-input --slurp --raw-output '"outputs=\(tojson)"' >> "$GITHUB_OUTPUT"

  # It can write, so it checks out and runs nothing.
  comment:
    needs: deploy
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write
    steps:
      - id: comment
        env:
          GH_TOKEN: ${{ github.token }}
          PULL: ${{ github.event.number }}
          OUTPUTS: ${{ needs.deploy.outputs.outputs }}
        run: |
          file="$RUNNER_TEMP/outputs.md" repo="repos/$GITHUB_REPOSITORY" marker='<!-- microstack-on-demand -->'
          printf '%s\n%s is deployed.\n\n' "$marker" "$ENVIRONMENT" > "$file"
          jq --raw-output '.[:60000] | splits("[\r\n]") | "    " + .' <<< "$OUTPUTS" >> "$file"
          comment=$(gh api --paginate "$repo/issues/$PULL/comments" | jq --slurp --arg marker "$marker" '
            first(.[][] | select(.user.login == "github-actions[bot]" and (.body | startswith($marker))) | .id)')
          if [ -n "$comment" ]; then
            gh api --silent --method PATCH "$repo/issues/comments/$comment" --field "body=@$file"
          else
            gh api --silent --method POST "$repo/issues/$PULL/comments" --field "body=@$file"
          fi

  # Without the label, the repository does not use this workflow, and has no credentials for the next job.
  in-use:
    if: github.event_name != 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      pull-requests: read
    outputs:
      label: ${{ steps.label.outputs.label }}
    steps:
      - id: label
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh api --paginate "repos/$GITHUB_REPOSITORY/labels" |
            jq --slurp --raw-output '"label=\(any(.[][]; .name == "deploy"))"' >> "$GITHUB_OUTPUT"

  # An environment is this workflow's if its pull request ever had the label. One that was made by hand stays.
  find:
    needs: in-use
    if: needs.in-use.outputs.label == 'true'
    runs-on: ubuntu-latest
    environment: pr
    permissions:
      contents: read
      id-token: write
      pull-requests: read
    outputs:
      pulls: ${{ steps.abandoned.outputs.pulls }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: ./.github/actions/credentials
        with:
          variables: ${{ toJSON(vars) }}
          passphrase: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
          access-token: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      - id: abandoned
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          repo="repos/$GITHUB_REPOSITORY" abandoned=()
          live=$(cargo xtask status --json --env 'pr_*' |
            jq --raw-output '[.stacks[].stack | capture("-pr_(?<pull>[1-9][0-9]*)$").pull] | unique[]')
          for pull in $live; do
            if ! now=$(gh api "$repo/pulls/$pull"); then
              echo "::warning::pr_$pull stays, because its pull request could not be read"
              continue
            fi
            wanted=$(jq '.state == "open" and any(.labels[]; .name == "deploy")' <<< "$now")
            ours=$(gh api --paginate "$repo/issues/$pull/events" |
              jq --slurp 'any(.[][]; .event == "labeled" and .label.name == "deploy")')
            if [ "$ours" = true ] && [ "$wanted" = false ]; then abandoned+=("$pull"); fi
          done
          if [ "${#abandoned[@]}" -gt 0 ]; then
            (IFS=, && echo "pulls=[${abandoned[*]}]") >> "$GITHUB_OUTPUT"
          fi

  # The branch may be gone, and the states are all that a destroy needs.
  destroy:
    needs: find
    if: >-
      !cancelled() && (needs.find.outputs.pulls != ''
      || github.event.pull_request.head.repo.full_name == github.repository
      && (github.event.action == 'unlabeled' && github.event.label.name == 'deploy'
      || github.event.action == 'closed' && contains(github.event.pull_request.labels.*.name, 'deploy')))
    strategy:
      fail-fast: false
      matrix:
        pull: ${{ fromJSON(needs.find.outputs.pulls || format('[{0}]', github.event.number)) }}
    concurrency: on-demand-${{ matrix.pull }}
    runs-on: ubuntu-latest
    environment: pr
    permissions:
      contents: read
      id-token: write
      pull-requests: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          ref: ${{ github.event.repository.default_branch }}
          persist-credentials: false
      - uses: ./.github/actions/setup
      - uses: ./.github/actions/credentials
        with:
          variables: ${{ toJSON(vars) }}
          passphrase: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
          access-token: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      - id: destroy
        env:
          GH_TOKEN: ${{ github.token }}
          PULL: ${{ matrix.pull }}
        run: |
          # It may have been reopened, or have got the label again, while this job waited.
          wanted=$(gh api "repos/$GITHUB_REPOSITORY/pulls/$PULL" | jq '.state == "open" and any(.labels[]; .name == "deploy")')
          if [ "$wanted" = false ]; then
            exec cargo xtask destroy --env "pr_$PULL" --remove --yes
          fi
