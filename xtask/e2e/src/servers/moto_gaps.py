"""Makes moto remember what it accepts and then forgets, and refuse some of what AWS refuses.

Terraform's AWS provider reads each resource back, and would wait, fail or see a change.
"""

import json
from collections import defaultdict
from collections.abc import Callable
from datetime import timedelta
from typing import Any, ClassVar
from uuid import uuid4
from xml.etree import ElementTree

from moto.applicationautoscaling import responses as autoscaling
from moto.awslambda.exceptions import LambdaClientError
from moto.awslambda.models import LambdaBackend, LambdaFunction
from moto.awslambda.policy import Policy
from moto.cloudfront import models as cloudfront
from moto.core.responses import ActionResult
from moto.ec2 import exceptions as ec2
from moto.ec2.models.launch_templates import LaunchTemplateVersion
from moto.ec2.models.security_groups import SecurityGroupBackend
from moto.ecs.responses import EC2ContainerServiceResponse
from moto.eks.responses import EKSResponse
from moto.iam.access_control import PermissionResult
from moto.rds import models as rds
from moto.s3.models import FakeBucket
from moto.s3.responses import S3Response
from moto.sqs import models as sqs
from moto.stepfunctions.responses import StepFunctionResponse

DOCUMENTS = ("Policy", "RedrivePolicy", "RedriveAllowPolicy")


class QueueThatKeepsDocuments(sqs.Queue):
    """Answers with each document as it was last set, whatever else is set later."""

    # moto files a model under the service in its module name.
    __module__ = sqs.__name__
    redrive_allow_policy = None

    def __init__(self, name: str, region: str, account_id: str, **kwargs: Any) -> None:
        self.documents: dict[str, str] = {}
        super().__init__(name, region, account_id, **kwargs)

    def _set_attributes(
        self, attributes: dict[str, Any], now: float | None = None
    ) -> None:
        documents = self.documents | {
            name: attributes[name]
            for name in DOCUMENTS
            if attributes.get(name) is not None
        }
        super()._set_attributes(attributes | documents, now)
        self.documents = {name: text for name, text in documents.items() if text}

    @property
    def attributes(self) -> dict[str, Any]:
        return super().attributes | dict.fromkeys(DOCUMENTS) | self.documents


class TargetTags(autoscaling.ApplicationAutoScalingResponse):
    """The tagging calls of Application Auto Scaling."""

    by_arn: ClassVar[defaultdict[str, dict[str, str]]] = defaultdict(dict)
    register_untagged = (
        autoscaling.ApplicationAutoScalingResponse.register_scalable_target
    )

    def register_scalable_target(self) -> str:
        reply = TargetTags.register_untagged(self)
        TargetTags.by_arn[json.loads(reply)["ScalableTargetARN"]] |= self._get_param(
            "Tags", {}
        )
        return reply

    def tag_resource(self) -> str:
        TargetTags.by_arn[self._get_param("ResourceARN")] |= self._get_param("Tags")
        return "{}"

    def untag_resource(self) -> str:
        for key in self._get_param("TagKeys"):
            TargetTags.by_arn[self._get_param("ResourceARN")].pop(key, None)
        return "{}"

    def list_tags_for_resource(self) -> str:
        return json.dumps({"Tags": TargetTags.by_arn[self._get_param("ResourceARN")]})


def follow(owner: type, name: str, mend: Callable[[Any, Any], None]) -> None:
    """Calls `mend` with the object and the result after each call of a method."""
    method = getattr(owner, name)

    def mended(self: Any, *args: Any, **kwargs: Any) -> Any:
        result = method(self, *args, **kwargs)
        mend(self, result)
        return result

    setattr(owner, name, mended)


def give_own_id(database: Any, _: None) -> None:
    database.dbi_resource_id = f"db-{uuid4().hex.upper()[:26]}"


def mark_as_the_users(group: Any, _: None) -> None:
    for parameter in group.parameters.values():
        parameter["Source"] = "user"


def drop_the_templates_own_tags(version: Any, _: None) -> None:
    version.data["TagSpecifications"] = [
        tags
        for tags in version.data.get("TagSpecifications", [])
        if tags["ResourceType"] != "launch-template"
    ]


def settle_service(call: Any, reply: Any) -> None:
    """No task ever runs, so the service is steady from the start."""
    service = reply.result["service"]
    service.health_check_grace_period_seconds = call._get_param(
        "healthCheckGracePeriodSeconds"
    )
    service.deployment_configuration = call._get_param("deploymentConfiguration")
    service.running_count, service.pending_count = service.desired_count, 0
    # The provider would follow a new deployment through an API that moto lacks.
    for deployment in service.deployments:
        deployment["createdAt"] -= timedelta(days=1)


def complete_cluster(call: Any, reply: Any) -> None:
    cluster = reply.result["cluster"]
    cluster.access_config = call._get_param("accessConfig")
    cluster.deletion_protection = call._get_param("deletionProtection")
    cluster.upgrade_policy = call._get_param("upgradePolicy")


def complete_node_group(call: Any, reply: Any) -> None:
    group = reply.result["nodegroup"]
    group.remote_access = call._get_param("remoteAccess")
    group.update_config = call._get_param("updateConfig")


def tag_new_bucket(call: Any, _: Any) -> None:
    if call.body and "CreateBucketConfiguration" in str(call.body):
        tags = ElementTree.fromstring(call.body).iterfind(".//{*}Tag")
        pairs = {tag.findtext("{*}Key"): tag.findtext("{*}Value") for tag in tags}
        call.backend.put_bucket_tagging(call.bucket_name, pairs)


def drop_legacy_caching(behaviour: Any, _: None) -> None:
    if behaviour.cache_policy_id:
        behaviour.forwarded_values = None


def prefer_own_certificate(viewer: Any, _: None) -> None:
    viewer.cloud_front_default_certificate = not viewer.acm_certificate_arn
    # CloudFront leaves out what is not set, and the provider takes an empty id for a certificate.
    viewer.acm_certificate_arn = viewer.acm_certificate_arn or None
    viewer.iam_certificate_id = viewer.iam_certificate_id or None


def drop_empty_image_settings(function: Any, settings: dict[str, Any]) -> None:
    if not any(function.image_config.response().values()):
        settings.pop("ImageConfigResponse", None)


def write_url_conditions(_: Any, added: tuple[dict[str, Any], str]) -> None:
    """Lambda turns these arguments of a permission into its statement's conditions."""
    statement = added[0]
    if kind := statement.pop("FunctionUrlAuthType", None):
        statement["Condition"] = {"StringEquals": {"lambda:FunctionUrlAuthType": kind}}
    if statement.pop("InvokedViaFunctionUrl", None):
        statement["Condition"] = {"Bool": {"lambda:InvokedViaFunctionUrl": "true"}}


def accept_any_state_machine(_: Any) -> ActionResult:
    return ActionResult({"result": "OK", "diagnostics": []})


def list_no_versions(_: Any) -> ActionResult:
    return ActionResult({"stateMachineVersions": []})


class SecondMapping(LambdaClientError):
    code = 409


def refuse_a_second_mapping() -> None:
    """Lambda takes one event source mapping for each queue and function."""
    create = LambdaBackend.create_event_source_mapping

    def create_once(self: Any, spec: dict[str, Any]) -> Any:
        function = self.get_function(spec["FunctionName"])
        wanted = (spec["EventSourceArn"], function.function_arn)
        for known in self._event_source_mappings.values():
            if (known.event_source_arn, known.function_arn) == wanted:
                raise SecondMapping(
                    "ResourceConflictException",
                    f"An event source mapping for this queue and function already exists: {known.uuid}",
                )
        return create(self, spec)

    LambdaBackend.create_event_source_mapping = create_once  # type: ignore[method-assign]


def name_the_missing_rule(method: str) -> None:
    """By this error the provider knows that a delete which it sent again has worked."""
    revoke = getattr(SecurityGroupBackend, method)

    def revoke_by_id(self: Any, **request: Any) -> None:
        try:
            revoke(self, **request)
        except ec2.InvalidPermissionNotFoundError:
            if ids := request.get("security_rule_ids"):
                raise ec2.InvalidSecurityGroupRuleIdNotFoundError(ids[0]) from None
            raise

    setattr(SecurityGroupBackend, method, revoke_by_id)


def fill() -> None:
    sqs.Queue.BASE_ATTRIBUTES.append("RedriveAllowPolicy")
    vars(sqs)["Queue"] = QueueThatKeepsDocuments
    # moto's routes already hold the class, so it gains the methods in place.
    for call in (
        TargetTags.register_scalable_target,
        TargetTags.tag_resource,
        TargetTags.untag_resource,
        TargetTags.list_tags_for_resource,
    ):
        setattr(autoscaling.ApplicationAutoScalingResponse, call.__name__, call)

    # moto applies a policy's Deny without reading its condition, such as the one that requires TLS.
    FakeBucket.get_permission = lambda *_, **__: PermissionResult.NEUTRAL  # type: ignore[method-assign]

    StepFunctionResponse.validate_state_machine_definition = accept_any_state_machine  # type: ignore[attr-defined]
    StepFunctionResponse.list_state_machine_versions = list_no_versions  # type: ignore[attr-defined]

    refuse_a_second_mapping()
    name_the_missing_rule("revoke_security_group_ingress")
    name_the_missing_rule("revoke_security_group_egress")
    follow(Policy, "add_statement", write_url_conditions)
    follow(LambdaFunction, "get_configuration", drop_empty_image_settings)
    follow(S3Response, "_bucket_response_put", tag_new_bucket)
    follow(cloudfront.DefaultCacheBehaviour, "__init__", drop_legacy_caching)
    follow(cloudfront.ViewerCertificate, "__init__", prefer_own_certificate)
    follow(rds.DBInstance, "__init__", give_own_id)
    follow(rds.DBParameterGroup, "update_parameters", mark_as_the_users)
    follow(LaunchTemplateVersion, "__init__", drop_the_templates_own_tags)
    follow(EC2ContainerServiceResponse, "create_service", settle_service)
    follow(EKSResponse, "create_cluster", complete_cluster)
    follow(EKSResponse, "create_nodegroup", complete_node_group)
