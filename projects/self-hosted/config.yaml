owners: ["@my_org/platform"]

# A real deploy needs several more keys and secrets, a licence among them; see docs/azure.md.
config:
  location: eastus2
  networkRange: 10.2.0.0/16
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
  pulumi-cluster:
    config:
      kubernetesVersion: "1.36"
      # The API asks for more than two CPUs, so every node needs at least four.
      vmSize: Standard_D4ds_v5
      appPool: { min: 0, max: 2 }
  pulumi-service:
    config:
      agGrid: true

stacks:
  pulumi-cluster-prod:
    config:
      appPool: { min: 3, max: 6 }
