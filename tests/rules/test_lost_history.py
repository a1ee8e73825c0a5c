"""What a wire tells the caller when the server cannot continue a conversation."""

import pytest

from sdkguard.wires import GEMINI, INTERACTIONS, RESPONSES


@pytest.mark.parametrize(
    ("wire", "key", "error"),
    [
        (RESPONSES, "previous_response_id", "Previous response with id 'resp_1' not found."),
        (INTERACTIONS, "previous_interaction_id", "Requested entity was not found."),
        (GEMINI, "cachedContent", "CachedContent not found (or permission denied)"),
    ],
)
def test_the_hint_needs_both_the_parameter_and_the_wording(wire, key, error):
    hint = wire.lost_history({key: "1"}, error)
    assert hint.startswith(f"the server cannot continue from {key},")
    assert hint.endswith(f"as {wire.key} instead.")
    assert wire.lost_history({}, error) is None
    assert wire.lost_history({key: "1"}, "Invalid temperature") is None


def test_two_ways_to_continue():
    body = {"previous_response_id": "resp_1", "conversation": "conv_1"}
    assert "cannot be combined" in RESPONSES.lost_history(body, "Mutually exclusive: previous_response_id")
