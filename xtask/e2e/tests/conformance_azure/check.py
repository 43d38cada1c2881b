"""Loads azure-native inputs into the models of Microsoft's management SDKs.

Reads a JSON list of {name, type, inputs} and prints one line for each fault. The SDKs keep unknown fields and
enum values without a word, so each model is built here field by field, from its own type hints.
"""

from __future__ import annotations

import enum
import functools
import importlib
import inspect
import json
import sys
import typing
from dataclasses import dataclass
from types import ModuleType, NoneType
from typing import Any

# The package under `azure.mgmt`, and the operation that the provider's create corresponds to.
OPERATIONS = {
    "authorization:RoleAssignment": "authorization.v2022_04_01 RoleAssignments.create",
    "containerregistry:Registry": "containerregistry Registries.begin_create",
    "containerservice:AgentPool": "containerservice AgentPools.begin_create_or_update",
    "containerservice:ManagedCluster": "containerservice ManagedClusters.begin_create_or_update",
    "dbformysql:Configuration": "mysqlflexibleservers Configurations.begin_create_or_update",
    "dbformysql:Database": "mysqlflexibleservers Databases.begin_create_or_update",
    "dbformysql:Server": "mysqlflexibleservers Servers.begin_create",
    "keyvault:Key": "keyvault Keys.create_if_not_exist",
    "keyvault:Vault": "keyvault Vaults.begin_create_or_update",
    "managedidentity:FederatedIdentityCredential": (
        "msi.v2024_11_30 FederatedIdentityCredentials.create_or_update"
    ),
    "managedidentity:UserAssignedIdentity": "msi.v2024_11_30 UserAssignedIdentities.create_or_update",
    "network:AzureFirewall": "network AzureFirewalls.begin_create_or_update",
    "network:FirewallPolicy": "network FirewallPolicies.begin_create_or_update",
    "network:FirewallPolicyRuleCollectionGroup": (
        "network FirewallPolicyRuleCollectionGroups.begin_create_or_update"
    ),
    "network:PrivateDnsZoneGroup": "network PrivateDnsZoneGroups.begin_create_or_update",
    "network:PrivateEndpoint": "network PrivateEndpoints.begin_create_or_update",
    "network:PublicIPAddress": "network PublicIPAddresses.begin_create_or_update",
    "network:RouteTable": "network RouteTables.begin_create_or_update",
    "network:Subnet": "network Subnets.begin_create_or_update",
    "network:VirtualNetwork": "network VirtualNetworks.begin_create_or_update",
    "network:VirtualNetworkPeering": "network VirtualNetworkPeerings.begin_create_or_update",
    "privatedns:PrivateZone": "privatedns PrivateZones.begin_create_or_update",
    "privatedns:VirtualNetworkLink": "privatedns VirtualNetworkLinks.begin_create_or_update",
    "resources:ResourceGroup": "resource.resources ResourceGroups.create_or_update",
    "storage:BlobContainer": "storage BlobContainers.create",
    "storage:BlobServiceProperties": "storage BlobServices.set_service_properties",
    "storage:StorageAccount": "storage StorageAccounts.begin_create",
}

# A part of the URL that the provider takes as an input and the SDK has built in.
FIXED_IN_URL = {"blobServicesName": "default"}


class Fault(Exception):
    """What the SDK's model has no place for."""


@dataclass(frozen=True)
class Field:
    attribute: str
    wire_name: str
    hint: Any
    required: bool

    def is_called(self, key: str) -> bool:
        """Where Azure's specification renames a field for clients, Pulumi and the SDK both use that name."""
        renamed = fold(self.attribute) != fold(self.wire_name)
        return key == self.wire_name or (renamed and fold(key) == fold(self.attribute))


def fold(name: str) -> str:
    return name.replace("_", "").lower()


def members(hint: Any) -> list[Any]:
    union = (
        typing.get_args(hint) if typing.get_origin(hint) is typing.Union else (hint,)
    )
    return [member for member in union if member is not NoneType]


def is_model(hint: Any) -> bool:
    return inspect.isclass(hint) and hasattr(hint, "as_dict")


@functools.cache
def writable_fields(model: Any, models: ModuleType) -> list[Field]:
    """The SDKs come from two generators, which describe their models differently."""
    if hasattr(model, "_attribute_map"):
        hints = typing.get_type_hints(model.__init__, localns={"_models": models})
        return [
            Field(
                attribute,
                wire["key"].removeprefix("properties."),
                hints[attribute],
                getattr(model, "_validation", {})
                .get(attribute, {})
                .get("required", False),
            )
            for attribute, wire in model._attribute_map.items()
            if attribute in hints
        ]
    model({})  # The first instance fills in the class's table of fields.
    hints = typing.get_type_hints(model, localns={"_models": models})
    return [
        Field(
            attribute,
            rest._rest_name,
            hints[attribute],
            NoneType not in typing.get_args(hints[attribute]),
        )
        for attribute, rest in model._attr_to_rest_field.items()
        if rest._visibility is None or "create" in rest._visibility
    ]


def subtype(model: Any, value: dict[str, Any], models: ModuleType, path: str) -> Any:
    """The member of a polymorphic family that the value's discriminator names."""
    family = vars(model).get("__mapping__")
    if not family:
        return model
    writable_fields(model, models)
    key = next(
        rest._rest_name
        for rest in model._attr_to_rest_field.values()
        if rest._is_discriminator
    )
    if value.get(key) not in family:
        raise Fault(f"{path}.{key}: {value.get(key)!r} is none of {sorted(family)}")
    return family[value[key]]


def load_model(model: Any, value: dict[str, Any], models: ModuleType, path: str) -> Any:
    model = subtype(model, value, models, path)
    fields = writable_fields(model, models)
    arguments, flattened = {}, {}
    for key, item in value.items():
        if field := next((field for field in fields if field.is_called(key)), None):
            arguments[field.attribute] = load(field.hint, item, models, f"{path}.{key}")
        else:
            flattened[key] = item
    if flattened:
        # The provider lifts most of ARM's `properties` envelopes into their parent.
        envelope = next(
            (field for field in fields if field.wire_name == "properties"), None
        )
        if envelope is None or envelope.attribute in arguments:
            raise Fault(
                f"{path}.{next(iter(flattened))}: {model.__name__} has no such writable field"
            )
        arguments[envelope.attribute] = load(envelope.hint, flattened, models, path)
    for field in fields:
        if field.required and field.attribute not in arguments:
            raise Fault(f"{path}.{field.wire_name}: {model.__name__} requires it")
    return model(**arguments)


def load(hint: Any, value: Any, models: ModuleType, path: str) -> Any:
    choices = members(hint)
    for choice in choices:
        if inspect.isclass(choice) and issubclass(choice, enum.Enum):
            if value not in [member.value for member in choice]:
                raise Fault(f"{path}: {value!r} is no value of {choice.__name__}")
            return choice(value)
    expected = choices[0]
    origin, parameters = typing.get_origin(expected), typing.get_args(expected)
    if path.endswith(".userAssignedIdentities") and isinstance(value, list):
        # The provider takes a list of IDs, and sends ARM a map from each to an empty object.
        value = {identity: {} for identity in value}
    if is_model(expected) and isinstance(value, dict):
        return load_model(expected, value, models, path)
    if origin is list and isinstance(value, list):
        return [
            load(parameters[0], item, models, f"{path}[{index}]")
            for index, item in enumerate(value)
        ]
    if origin is dict and isinstance(value, dict):
        return {
            key: load(parameters[1], item, models, f"{path}.{key}")
            for key, item in value.items()
        }
    if origin is typing.Literal:
        constant = [getattr(parameter, "value", parameter) for parameter in parameters]
        if value in constant:
            return value
    if type(value) is expected:
        return value
    raise Fault(
        f"{path}: expected {getattr(expected, '__name__', expected)}, not {type(value).__name__}"
    )


def load_resource(token: str, inputs: dict[str, Any], path: str) -> None:
    """Splits the inputs between the operation's URL and its body, and loads the body."""
    entry = OPERATIONS.get(token.removeprefix("azure-native:"))
    if entry is None:
        raise Fault(f"{path}: add {token} to OPERATIONS in check.py")
    package, operation = entry.split()
    group, method = operation.split(".")
    models = importlib.import_module(f"azure.mgmt.{package}.models")
    operations = getattr(
        importlib.import_module(f"azure.mgmt.{package}.operations"),
        f"{group}Operations",
    )
    hints = typing.get_type_hints(getattr(operations, method))
    del hints["return"]
    in_url = {fold(name) for name, hint in hints.items() if hint is str}
    model = next(
        member
        for hint in hints.values()
        for member in members(hint)
        if is_model(member)
    )
    body = {
        key: value
        for key, value in inputs.items()
        if not (
            isinstance(value, str)
            and (fold(key) in in_url or FIXED_IN_URL.get(key) == value)
        )
    }
    load_model(model, body, models, path).as_dict()


def main() -> None:
    for resource in json.load(sys.stdin):
        try:
            load_resource(resource["type"], resource["inputs"], resource["name"])
        except Fault as fault:
            print(fault)


if __name__ == "__main__":
    main()
