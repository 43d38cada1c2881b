config:
  account: 012345678912
