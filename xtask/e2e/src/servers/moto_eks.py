"""The parts of an EKS cluster that moto has no API for. They are stored, and nothing is checked."""

import re
import time
from collections import defaultdict
from typing import Any

from flask import Response, jsonify, request

# For each kind of part, the field that names one and the key that a reply has it under.
KINDS = {
    "addons": ("addonName", "addon"),
    "access-entries": ("principalArn", "accessEntry"),
    "access-policies": ("policyArn", "associatedAccessPolicy"),
}
ROUTE = re.compile(rf"(/clusters/([^/]+)/(?:.+/)?({'|'.join(KINDS)}))(?:/(.+))?")

parts_by_path: defaultdict[str, dict[str, dict[str, Any]]] = defaultdict(dict)


def answer() -> Response | None:
    """None leaves the request to moto."""
    if not (route := ROUTE.fullmatch(request.path)):
        return None
    path, cluster, kind, name = route.groups()
    parts, (name_field, key) = parts_by_path[path], KINDS[kind]
    if request.method == "POST" and name is None:
        given = request.get_json(force=True)
        name, now = given[name_field], time.time()
        parts[name] = given | {
            "clusterName": cluster,
            "status": "ACTIVE",
            "createdAt": now,
            "modifiedAt": now,
            "associatedAt": now,
        }
    if name is None:
        return jsonify({"associatedAccessPolicies": list(parts.values())})
    if name not in parts:
        error = {"x-amzn-ErrorType": "ResourceNotFoundException"}
        return Response("{}", 404, error)
    return jsonify(
        {key: parts.pop(name) if request.method == "DELETE" else parts[name]}
    )
