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
      unprotected: ${{ steps.waves.outputs.unprotected }}
      protected: ${{ steps.waves.outputs.protected }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - id: waves
        env:
          # The number of jobs in waves.yml.
          MOST_WAVES: 8
        run: |
          target=$(cargo xtask list --json | jq --raw-output .target)
          matrix='{"waves": []}'
          if [ "$target" = cloud ]; then
            matrix=$(cargo xtask list --format github-matrix)
          else
            echo "::notice::microstack.yaml has no backend, so there is nothing to deploy."
          fi
          # The second stage has the protected stacks, and whatever reads them.
          jq --raw-output '
            (reduce .waves[].include[] as $it ({};
              . as $late | .[$it.stack] = ($it.protected or any($it.reads[]; $late[.])))) as $late
            | def stage($wanted):
                [.waves[] | {include: [.include[] | select($late[.stack] == $wanted) | {stack, env, protected}]}]
                | map(select(.include != []))
                | if length <= (env.MOST_WAVES | tonumber) then tojson
                  else error("\(length) waves are too many: add jobs to waves.yml, and raise MOST_WAVES") end;
              "unprotected=\(stage(false))\nprotected=\(stage(true))"' <<< "$matrix" >> "$GITHUB_OUTPUT"

  # The stages queue apart, so that an approval that is waiting does not hold up the next merge's first stage.
  unprotected:
    needs: plan
    if: needs.plan.outputs.unprotected != '[]'
    concurrency: deploy-unprotected
    permissions:
      actions: read
      contents: read
      id-token: write
    uses: ./.github/workflows/waves.yml
    with:
      waves: ${{ needs.plan.outputs.unprotected }}
    secrets: inherit

  protected:
    needs: [plan, unprotected]
    if: >-
      !cancelled() && needs.plan.result == 'success' && needs.plan.outputs.protected != '[]'
      && (needs.unprotected.result == 'success' || needs.plan.outputs.unprotected == '[]')
    concurrency: deploy-protected
    permissions:
      actions: read
      contents: read
      id-token: write
    uses: ./.github/workflows/waves.yml
    with:
      waves: ${{ needs.plan.outputs.protected }}
    secrets: inherit
