owners: ["@my_org/platform"]
