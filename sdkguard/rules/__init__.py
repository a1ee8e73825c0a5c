"""The built-in rules, in the order in which they run."""

from sdkguard.rules import asking, flow, pairing, signatures, turns
from sdkguard.rules.rule import Rule

RULES: tuple[Rule, ...] = (
    *asking.FIRST,
    pairing.result_not_adjacent,
    pairing.duplicate_result,
    pairing.result_without_call,
    pairing.call_without_result,
    pairing.result_mismatch,
    turns.call_without_user_turn,
    signatures.split_model_turn,
    signatures.missing_signature,
    *asking.LAST,
    *flow.RULES,
)
NAMES = tuple(rule.name for rule in RULES)
