"""The built-in rules, in the order in which they run. Each sees what those before it have left."""

from sdkguard.rules import (
    asking,
    calls,
    content,
    empty,
    fields,
    flow,
    ids,
    items,
    pairing,
    parts,
    reasoning,
    roles,
    signatures,
    turns,
)
from sdkguard.rules.rule import Rule

RULES: tuple[Rule, ...] = (
    *asking.FIRST,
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
    *asking.LAST,
    # The order of turns, which any repair above can upset.
    roles.system_position,
    parts.split_results,
    parts.split_model_turn,
    turns.call_without_user_turn,
    turns.role_order,
    turns.ends_with_model_turn,
    # Fields, once the messages are final.
    content.content_not_string,
    reasoning.missing_reasoning_content,
    signatures.invalid_signature,
    signatures.missing_signature,
    ids.vertex_call_id,
    fields.missing_field,
    fields.extra_field,
    *flow.RULES,
)
NAMES = tuple(rule.name for rule in RULES)
