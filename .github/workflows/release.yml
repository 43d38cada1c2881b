# Deploys one stack from main on request: with a new parameter, or with the deletes that Deploy refuses.
name: Release
run-name: Release ${{ inputs.stack }} ${{ inputs.set }}

on:
  workflow_dispatch:
    inputs:
      stack:
        description: The stack, such as api-prod
        type: string
        required: true
      set:
        description: A parameter, such as image=1.4.2
        type: string
      allow-destructive:
        description: Allow the deletes and replacements that the preview shows
        type: boolean

permissions: {}

defaults:
  run:
    shell: bash

jobs:
  find:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      found: ${{ steps.find.outputs.found }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: ./.github/actions/setup
      - id: find
        env:
          STACK: ${{ inputs.stack }}
        run: |
          cargo xtask list --json -- "$STACK" | jq --raw-output '
            if env.GITHUB_REF != "refs/heads/main" then error("release from main")
            elif .target != "cloud" then error("microstack.yaml has no backend")
            elif (.stacks | length) != 1 then error("name one stack")
            else "found=\(.stacks[0] | {stack, env, protected} | tojson)" end' >> "$GITHUB_OUTPUT"

  release:
    needs: find
    permissions:
      actions: read
      contents: read
      id-token: write
    uses: ./.github/workflows/stack.yml
    with:
      stack: ${{ fromJSON(needs.find.outputs.found).stack }}
      env: ${{ fromJSON(needs.find.outputs.found).env }}
      protected: ${{ fromJSON(needs.find.outputs.found).protected }}
      set: ${{ inputs.set }}
      allow-destructive: ${{ inputs.allow-destructive }}
    secrets: inherit
