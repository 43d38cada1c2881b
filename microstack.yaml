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
  stg:
    config:
      aws:defaultTags:
        tags:
          Environment: Staging
  prod:
    protected: true
    config:
      aws:defaultTags:
        tags:
          Environment: Production
