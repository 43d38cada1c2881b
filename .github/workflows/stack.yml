# Deploys one stack if it differs from what is deployed. A protected one is previewed and approved first, and
# the deploy does no more than the approver saw.
name: Stack

on:
  workflow_call:
    inputs:
      stack:
        type: string
        required: true
      env:
        type: string
        required: true
      protected:
        type: boolean
        required: true
      set:
        type: string
        default: ""
      allow-destructive:
        type: boolean
        default: false

permissions: {}

env:
  STACK: ${{ inputs.stack }}
  SET: ${{ inputs.set }}

defaults:
  run:
    shell: bash

jobs:
  # The only job that an unprotected stack needs.
  start:
    name: ${{ inputs.protected && 'preview' || 'deploy' }}
    runs-on: ubuntu-latest
    environment: ${{ inputs.env }}${{ inputs.protected && '-preview' || '' }}
    permissions:
      actions: read
      contents: read
      id-token: write
    outputs:
      plan: ${{ steps.preview.outputs.plan }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Build the project before the credentials start to age
        run: cargo xtask list "$STACK"
      - uses: ./.github/actions/credentials
        with:
          variables: ${{ toJSON(vars) }}
          passphrase: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
          access-token: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      - id: compare
        name: Compare with what is deployed
        run: |
          # An upstream that was never deployed would be added to the run, without an approval of its own.
          cargo xtask deploy "$STACK" --changed ${SET:+"--set=$SET"} --dry-run --json | jq --raw-output '
            [.stacks[].stack] | (. - [env.STACK]) as $others
            | if $others == [] then "changed=\(. != [])" else error("first deploy \($others | join(", "))") end
          ' | tee -a "$GITHUB_OUTPUT"
      - id: deploy
        name: Deploy
        if: steps.compare.outputs.changed == 'true' && !inputs.protected
        run: cargo xtask deploy "$STACK" --changed ${SET:+"--set=$SET"} --diff --yes
      - id: reviewers
        name: Make sure that someone will be asked
        if: steps.compare.outputs.changed == 'true' && inputs.protected
        env:
          GH_TOKEN: ${{ github.token }}
          ENVIRONMENT: ${{ inputs.env }}
        run: |
          # GitHub creates an environment that it does not know, with no reviewers.
          if ! gh api "repos/$GITHUB_REPOSITORY/environments/$ENVIRONMENT" |
            jq --exit-status 'any(.protection_rules[]?; .type == "required_reviewers")'; then
            echo "::error::Give the GitHub environment $ENVIRONMENT required reviewers (in a private repository, that takes GitHub Enterprise)."
            exit 1
          fi
      - id: preview
        name: Preview
        if: steps.compare.outputs.changed == 'true' && inputs.protected
        run: |
          cargo xtask preview "$STACK" ${SET:+"--set=$SET"} --diff --out "$RUNNER_TEMP/plan.json" | tee "$RUNNER_TEMP/preview.txt"
          sed 's/^/    /' "$RUNNER_TEMP/preview.txt" >> "$GITHUB_STEP_SUMMARY"
          echo "plan=plan ${STACK/\// }" >> "$GITHUB_OUTPUT"
      - if: steps.preview.outputs.plan
        uses: actions/upload-artifact@v4
        with:
          name: ${{ steps.preview.outputs.plan }}
          path: ${{ runner.temp }}/plan.json
          overwrite: true

  approved:
    name: deploy once approved
    needs: start
    if: needs.start.outputs.plan
    runs-on: ubuntu-latest
    environment: ${{ inputs.env }}
    permissions:
      contents: read
      id-token: write
    steps:
      # With its whole history, which shows whether this commit has the one that was deployed last.
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - name: Build the project before the credentials start to age
        run: cargo xtask list "$STACK"
      - uses: actions/download-artifact@v5
        with:
          name: ${{ needs.start.outputs.plan }}
          path: ${{ runner.temp }}
      - uses: ./.github/actions/credentials
        with:
          variables: ${{ toJSON(vars) }}
          passphrase: ${{ secrets.PULUMI_CONFIG_PASSPHRASE }}
          access-token: ${{ secrets.PULUMI_ACCESS_TOKEN }}
      - id: deploy
        name: Deploy
        env:
          DESTRUCTIVE: ${{ inputs.allow-destructive && 'yes' || '' }}
        run: cargo xtask deploy "$STACK" --plan "$RUNNER_TEMP/plan.json" ${DESTRUCTIVE:+"--allow-destructive=$STACK"} --diff --yes
