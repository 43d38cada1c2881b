# Brings every stack up to date with main. Each is compared with what is deployed when its turn comes, so a run
# also makes up for one that failed or never ran. It does nothing until microstack.yaml has a backend.
name: Deploy

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  plan:
    if: github.ref == 'refs/heads/main'
    # One at a time, or a slow run could reach the stages after a later merge's run, and undo it.
    concurrency: deploy-plan
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      unprotected: ${{ steps.batches.outputs.unprotected }}
      protected: ${{ steps.batches.outputs.protected }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - id: batches
        run: |
          target=$(cargo xtask list --json | jq --raw-output .target)
          matrix='{"waves": []}'
          if [ "$target" = cloud ]; then
            matrix=$(cargo xtask list --format github-matrix)
          else
            echo "::notice::microstack.yaml has no backend, so there is nothing to deploy."
          fi
          jq --from-file .github/batches.jq <<< "$matrix" |
            jq --raw-output 'to_entries[] | "\(.key)=\(.value | tojson)"' >> "$GITHUB_OUTPUT"

  # The stages queue apart, so that an approval that is waiting does not hold up the next merge's first stage.
  # Within a stage the batches run one at a time, in order, and a failure cancels the rest.
  unprotected:
    name: ${{ matrix.env || 'unprotected' }}
    needs: plan
    if: needs.plan.outputs.unprotected != '[]'
    concurrency: deploy-unprotected
    permissions:
      actions: read
      contents: read
      id-token: write
    strategy:
      max-parallel: 1
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.unprotected) }}
    uses: ./.github/workflows/environment.yml
    with:
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
      stacks: ${{ matrix.stacks }}
    secrets: inherit

  protected:
    name: ${{ matrix.env || 'protected' }}
    needs: [plan, unprotected]
    if: >-
      !cancelled() && needs.plan.result == 'success' && needs.plan.outputs.protected != '[]'
      && (needs.unprotected.result == 'success' || needs.plan.outputs.unprotected == '[]')
    concurrency: deploy-protected
    permissions:
      actions: read
      contents: read
      id-token: write
    strategy:
      max-parallel: 1
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.protected) }}
    uses: ./.github/workflows/environment.yml
    with:
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
      stacks: ${{ matrix.stacks }}
    secrets: inherit
