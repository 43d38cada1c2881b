# Gives a pull request with the label `deploy` the environment pr_NUMBER, until it loses the label or closes.
# It runs code that is not merged, so it never runs for a fork, and has only the GitHub environment `pr`.
name: On demand

on:
  pull_request:
    types: [labeled, unlabeled, synchronize, reopened, closed]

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

  # The branch may be gone, and the states are all that a destroy needs.
  destroy:
    if: >-
      github.event.pull_request.head.repo.full_name == github.repository
      && (github.event.action == 'unlabeled' && github.event.label.name == 'deploy'
      || github.event.action == 'closed' && contains(github.event.pull_request.labels.*.name, 'deploy'))
    concurrency: on-demand-${{ github.event.number }}
    runs-on: ubuntu-latest
    environment: pr
    permissions:
      contents: read
      id-token: write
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
        run: exec cargo xtask destroy --env "$ENVIRONMENT" --remove --yes
