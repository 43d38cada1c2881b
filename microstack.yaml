organization: my_org

# With no backend, every command runs in the sandbox. Set one to deploy to a real cloud.
# backend: s3://my-state
# secretsProvider: awskms://alias/pulumi

config:
  aws:region: us-east-1
  aws:defaultTags:
    tags:
      Project: ${Project}:${Resource}

environments:
  dev:
    config:
      aws:defaultTags:
        tags:
          Environment: Development
  # Each pull request can have an API of its own, on the rest of dev.
  "pr_*":
    extends: dev
    only: [my_project/api]
  stg:
    config:
      aws:defaultTags:
        tags:
          Environment: Staging
  prod:
    protected: true
    after: stg
    config:
      aws:defaultTags:
        tags:
          Environment: Production
