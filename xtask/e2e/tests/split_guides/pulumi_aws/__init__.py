"""As much of Pulumi's AWS SDK as the guide to splitting uses."""

from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import pulumi


def resource_type(token: str) -> Callable[..., pulumi.CustomResource]:
    def declare(
        name: str, opts: pulumi.ResourceOptions | None = None, **inputs: Any
    ) -> pulumi.CustomResource:
        properties = {camel_case(key): value for key, value in inputs.items()}
        return pulumi.CustomResource(token, name, properties, opts)

    return declare


def camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.title() for word in others)


class Provider(pulumi.ProviderResource):
    def __init__(self, name: str, region: str) -> None:
        super().__init__("aws", name, {"region": region})


cloudwatch = SimpleNamespace(LogGroup=resource_type("aws:cloudwatch/logGroup:LogGroup"))
s3 = SimpleNamespace(
    Bucket=resource_type("aws:s3/bucket:Bucket"),
    BucketObjectv2=resource_type("aws:s3/bucketObjectv2:BucketObjectv2"),
)
sns = SimpleNamespace(Topic=resource_type("aws:sns/topic:Topic"))
