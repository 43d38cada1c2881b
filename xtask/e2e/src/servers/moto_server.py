"""Serves moto on a free loopback port until stdin closes.

Two gaps are filled, because Terraform's AWS provider waits or fails on them: a queue's policy
documents, and the tags of an autoscaling target.
"""

import json
import sys
from collections import defaultdict
from typing import Any, ClassVar

from moto.applicationautoscaling import responses as autoscaling
from moto.server import ThreadedMotoServer
from moto.sqs import models as sqs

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


def main() -> None:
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

    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    print(f"moto listens on port {server.get_host_and_port()[1]}", flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main()
