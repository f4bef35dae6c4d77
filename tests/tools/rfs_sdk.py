"""Prints as JSON what the official SDK reads from the service that the environment names."""

import json

from huaweicloudsdkaos import v1
from huaweicloudsdkaos.v1.region.aos_region import AosRegion
from huaweicloudsdkcore.auth.provider import EnvCredentialProvider
from huaweicloudsdkcore.utils.http_utils import sanitize_for_serialization

client = (
    v1.AosClient.new_builder()
    .with_credentials(EnvCredentialProvider.get_basic().get_credentials())
    .with_region(AosRegion.value_of("cn-north-4"))
    .build()
)


def call(name, **fields):
    request = getattr(v1, name.title().replace("_", "") + "Request")
    reply = getattr(client, name)(request(client_request_id="0" * 36, **fields))
    return sanitize_for_serialization(reply)


def listed(name, key, **fields):
    page = call(name, **fields)
    marker = page["page_info"].get("next_marker")
    return page[key] + (listed(name, key, **{**fields, "marker": marker}) if marker else [])


def instance(it):
    address = f"{it['region']}/{it['stack_domain_id']}"
    return call("show_stack_instance", stack_set_name="baseline", stack_instance_addr=address)


stack = {key: listed("list_stacks", "stacks")[-1][key] for key in ("stack_name", "stack_id")}
plan = listed("list_execution_plans", "execution_plans", **stack)[0]["execution_plan_name"]
instances = listed("list_stack_instances", "stack_instances", stack_set_name="baseline")
read = {
    "metadata": call("get_stack_metadata", **stack),
    "resources": listed("list_stack_resources", "stack_resources", **stack),
    "plan": call("get_execution_plan_metadata", execution_plan_name=plan, **stack),
    "items": call("get_execution_plan", execution_plan_name=plan, **stack),
    "instances": [instance(it) for it in instances],
}
call("delete_execution_plan", execution_plan_name=plan, **stack)
print(json.dumps(read))
