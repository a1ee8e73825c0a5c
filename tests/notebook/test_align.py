from hypothesis import given, settings
from hypothesis import strategies as st

from sdkguard.notebook.align import align
from sdkguard.wires import CHAT

MESSAGES = st.fixed_dictionaries({"role": st.sampled_from(["user", "assistant"]), "content": st.sampled_from("abcd")})


def aligned(before, after):
    return align(CHAT, CHAT.entries({"messages": before}), CHAT.entries({"messages": after}))


@settings(max_examples=100)
@given(st.lists(MESSAGES, max_size=10), st.lists(MESSAGES, max_size=10))
def test_every_item_appears_once_in_order_and_truly_marked(before, after):
    rows = aligned(before, after)
    assert [row.before for row in rows if row.before is not None] == list(range(len(before)))
    assert [row.after for row in rows if row.after is not None] == list(range(len(after)))
    for kind, old, new, other in rows:
        if kind in ("same", "changed"):
            assert (before[old] == after[new]) == (kind == "same")
        elif kind == "moved":
            assert before[other if old is None else old] == after[other if new is None else new]
        else:
            assert (old is None, new is None) == (kind == "added", kind == "removed")


def test_a_cut_through_identical_items_keeps_the_latest():
    again = {"role": "user", "content": "Again."}
    assert [row.kind for row in aligned([again] * 5, [again] * 2)] == ["removed"] * 3 + ["same"] * 2
