owners: ["@my_org/platform"]

# Before a real deploy, set `sshkey` and `allowedRanges`; see docs/azure.md.
config:
  location: eastus2
  tags:
    Project: ${Project}:${Resource}

environments:
  dev:
    config:
      tags: { Environment: Development }
  prod:
    config:
      tags: { Environment: Production }

resources:
  hello-cluster:
    config:
      networkRange: 10.0.0.0/16
      kubernetesVersion: "1.36"
      vmSize: Standard_D4ds_v5
  hello-app:
    config:
      image: mcr.microsoft.com/azurelinux/base/nginx:1.25
