owners: ["@my_org/platform"]

resources:
  schedule:
    config:
      when: cron(0 3 * * ? *)
  eks:
    config:
      kubernetesVersion: "1.35"

# Each network has its own range, so that any two can be peered.
stacks:
  network-dev:
    config:
      cidr: 10.10.0.0/16
  network-stg:
    config:
      cidr: 10.20.0.0/16
  network-prod:
    config:
      cidr: 10.30.0.0/16
