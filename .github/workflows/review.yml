# This runs a pull request's code, so it has no credentials and cannot write. comment.yml posts its diff.
name: Review

on: pull_request

permissions:
  contents: read

concurrency:
  group: review-${{ github.event.pull_request.number }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/setup
      - id: check
        run: cargo xtask check
      - id: diff
        if: ${{ !cancelled() }}
        run: |
          file="$RUNNER_TEMP/diff.md"
          if ! cargo xtask diff "origin/$GITHUB_BASE_REF" --markdown > "$file"; then
            # Otherwise the comment would go on describing an earlier commit.
            printf '<!-- microstack-diff -->\nThere is no diff for this commit: see the log of the Review workflow.\n' > "$file"
            exit 1
          fi
          cat "$file" >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@bbbca2ddaa5d8feaa63e36b76fdaad77386f024f # v7.0.0
        with:
          name: diff
          path: ${{ runner.temp }}/diff.md
          overwrite: true
          retention-days: 1
