"""A stack in Pulumi's own SDK. It exports a few values, and what it reads from another stack."""

import pulumi

config = pulumi.Config()
pulumi.export("zone", config.require("zone"))
pulumi.export("token", pulumi.Output.secret("token from python"))
pulumi.export(
    "smtp", {"port": 25, "password": pulumi.Output.secret("password from python")}
)

if upstream := config.get("upstream"):
    reference = pulumi.StackReference(upstream)
    pulumi.export("id", reference.require_output("id"))
    pulumi.export("key", reference.require_output("key"))
    pulumi.export("names", pulumi.Output.unsecret(reference.outputs.apply(sorted)))

if network := config.get("network"):
    subnet = pulumi.StackReference(network).require_output("subnet")
    pulumi.CustomResource("test:index:Thing", "server", {"value": subnet})
