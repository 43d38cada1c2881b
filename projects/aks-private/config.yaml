owners: ["@my_org/platform"]

# Before a real deploy, set `adminGroupId`; see docs/azure.md.
config:
  location: eastus2
  hubRange: 10.100.0.0/22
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
  private-aks:
    config:
      spokeRange: 10.101.0.0/16
      kubernetesVersion: "1.36"
      vmSize: Standard_D4ds_v5
      nodePools:
        apps: { min: 0, max: 2 }

stacks:
  private-aks-prod:
    config:
      nodePools:
        apps: { min: 3, max: 9 }
        batch:
          min: 0
          max: 6
          vmSize: Standard_D8ds_v5
          labels: { workload: batch }
          taints: ["workload=batch:NoSchedule"]
