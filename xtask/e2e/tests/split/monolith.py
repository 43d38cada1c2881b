"""A monolith as a team would have written it. The config key `moved` says what it has dropped."""

import pulumi

config = pulumi.Config()
moved = config.get("moved") or "nothing"


class Thing(pulumi.CustomResource):
    address: pulumi.Output[str]

    def __init__(
        self,
        name: str,
        inputs: pulumi.Inputs,
        opts: pulumi.ResourceOptions | None = None,
    ) -> None:
        super().__init__("test:index:Thing", name, {**inputs, "address": None}, opts)


class Key(pulumi.CustomResource):
    material: pulumi.Output[str]

    def __init__(self, name: str, opts: pulumi.ResourceOptions) -> None:
        super().__init__("test:index:Key", name, {"material": None}, opts)


Thing("legacy", {})

address: pulumi.Output[str]
material: pulumi.Output[str]
if moved == "nothing":
    group = pulumi.ComponentResource("shop:index:Network", "network")
    address = Thing(
        "vpc", {"size": 16}, pulumi.ResourceOptions(parent=group, protect=True)
    ).address
    material = Key("key", pulumi.ResourceOptions(parent=group)).material
else:
    network = pulumi.StackReference("organization/app/network-dev")
    address, material = (
        network.require_output("address"),
        network.require_output("material"),
    )

if moved != "everything":
    west = pulumi.ProviderResource("test", "western", {"region": "west"})
    database = Thing("database", {"name": address, "password": material})
    Thing(
        "user",
        {"password": config.require_secret("password")},
        pulumi.ResourceOptions(parent=database),
    )
    Thing("replica", {"value": database.address}, pulumi.ResourceOptions(provider=west))
