# Keeps one diff comment on each pull request, a fork's too. It can write, so it checks out and runs nothing:
# the diff is only text, and the pull request is found from the commit that was reviewed.
name: Comment

on:
  workflow_run:
    workflows: [Review]
    types: [completed]

permissions: {}

concurrency: comment-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

defaults:
  run:
    shell: bash

jobs:
  comment:
    if: >-
      github.event.workflow_run.event == 'pull_request'
      && contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion)
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pull-requests: write
    steps:
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: diff
          path: ${{ runner.temp }}/review
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - id: comment
        env:
          GH_TOKEN: ${{ github.token }}
          HEAD: ${{ github.event.workflow_run.head_repository.owner.login }}:${{ github.event.workflow_run.head_branch }}
          SHA: ${{ github.event.workflow_run.head_sha }}
        run: |
          file="$RUNNER_TEMP/review/diff.md" repo="repos/$GITHUB_REPOSITORY" marker='<!-- microstack-diff -->'
          if [ "$(head -c "${#marker}" "$file")" != "$marker" ]; then
            echo "::error::The artifact is not a diff."
            exit 1
          fi
          # None, if the branch has moved on since.
          pulls=$(gh api --method GET "$repo/pulls" --raw-field "head=$HEAD" | jq '.[] | select(.head.sha == env.SHA) | .number')
          for pull in $pulls; do
            comment=$(gh api --paginate "$repo/issues/$pull/comments" | jq --slurp --arg marker "$marker" '
              first(.[][] | select(.user.login == "github-actions[bot]" and (.body | startswith($marker))) | .id)')
            if [ -n "$comment" ]; then
              gh api --silent --method PATCH "$repo/issues/comments/$comment" --field "body=@$file"
            else
              gh api --silent --method POST "$repo/issues/$pull/comments" --field "body=@$file"
            fi
          done
