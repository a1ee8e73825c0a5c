"""The built-in rules, in the order in which they run. Each sees what those before it have left."""

from sdkguard.rules import (
    calls,
    content,
    empty,
    features,
    fields,
    flow,
    foreign,
    ids,
    images,
    items,
    output_cap,
    pairing,
    parameters,
    parts,
    reasoning,
    refused_images,
    replies,
    roles,
    schemas,
    signatures,
    tool_fields,
    tools,
    turns,
    values,
)
from sdkguard.rules.rule import BuiltInRule
from sdkguard.rules.schemas import json_mode

RULES: tuple[BuiltInRule, ...] = (
    # Values, tools, parameters and images.
    values.non_json_value,
    values.lone_surrogate,
    values.result_not_object,
    foreign.foreign_item,
    features.tools_unsupported,
    features.hosted_tool_unsupported,
    tools.duplicate_tool,
    tools.tool_name_format,
    tools.tool_description_length,
    schemas.tool_schema,
    tool_fields.extra_tool_field,
    json_mode.json_schema_unsupported,
    schemas.response_schema,
    parameters.unsupported_parameter,
    output_cap.output_limit,
    images.wrong_media_type,
    refused_images.image_refused,
    images.images_unsupported,
    images.attachments_unsupported,
    # Who said what, so that calls and results can be told.
    roles.developer_role,
    roles.invalid_role,
    parts.mixed_response_parts,
    empty.empty_tool_calls,
    content.content_wrong_type,
    content.content_part_type,
    calls.history_name_format,
    items.duplicate_item_id,
    items.dead_reference,
    pairing.result_not_adjacent,
    pairing.duplicate_result,
    pairing.result_without_call,
    pairing.call_without_result,
    pairing.result_mismatch,
    # Single items, also those that pairing has added.
    empty.empty_content,
    calls.invalid_arguments,
    ids.duplicate_call_id,
    ids.call_id_format,
    items.item_id_format,
    items.unstored_item_id,
    reasoning.foreign_reasoning_item,
    reasoning.invalid_encrypted_content,
    reasoning.follower_without_reasoning,
    reasoning.reasoning_without_follower,
    # Once results are with their calls, since these add user messages.
    images.image_outside_user_message,
    values.ref_in_result,
    features.system_unsupported,
    # The order of turns, which any repair above can upset.
    roles.system_position,
    parts.split_results,
    parts.split_model_turn,
    turns.call_without_user_turn,
    turns.role_order,
    turns.ends_with_model_turn,
    # Fields, once the messages are final.
    replies.reasoning.REASONING_IN_CONTENT,
    content.content_not_string,
    reasoning.missing_reasoning_content,
    signatures.invalid_signature,
    signatures.missing_signature,
    ids.vertex_call_id,
    fields.missing_field,
    fields.extra_field,
    *flow.RULES,
    # The reply.
    replies.reasoning.JSON_BEHIND_REASONING,
    *replies.CURES,
)
NAMES = tuple(rule.name for rule in RULES)
OPTIONAL = tuple(rule.name for rule in RULES if rule.is_optional)
# Programs may have reply rules of their own under the names that the built-in ones have since been given.
RESERVED = tuple(rule.name for rule in RULES if rule.repair and not rule.is_optional)
NAMING_PARAMETERS = frozenset(rule.name for rule in RULES if rule.names_parameter)
