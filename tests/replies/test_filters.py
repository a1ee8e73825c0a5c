"""Seeded: any text, spelled and cut in any way, comes to what the same change makes of the finished text."""

import json
import re

import pytest
from canned import openai_client
from conversations import CHAT, send, spell
from guard.test_stream_mending import calls, chat_stream, opens, piece
from hypothesis import given, settings
from hypothesis import strategies as st
from replies.seen import dumped, seen

import sdkguard

LETTERS = 'ab<>"\\\n😀é '
texts, keys = st.text(LETTERS, max_size=14), st.text(LETTERS, min_size=1, max_size=3)
CHUNKS = []
CLIENT = openai_client(CHUNKS)


@st.composite
def changes(draw):
    """A change to ask of a reply, and the same one as a function of a finished text."""
    kind = draw(st.sampled_from(["replace", "between", "sub"]))
    if kind == "replace":
        table = draw(st.dictionaries(keys, texts, min_size=1, max_size=3))
        pattern = "|".join(map(re.escape, sorted(table, key=len, reverse=True)))
        return lambda text: text.replace(table), lambda text: re.sub(pattern, lambda found: table[found[0]], text)
    if kind == "sub":
        pattern = draw(st.sampled_from([r"\bab?\b", r"(?<=a)b", r"^a", r"b\Z", r"(?m)^.", r"a{2,3}(?!b)"]))
        return lambda text: text.sub(pattern, "<>", longest=4), lambda text: re.sub(pattern, "<>", text)
    start, end, unclosed = draw(keys), draw(keys), draw(st.booleans())
    pattern = "(?s)" + re.escape(start) + "(.*?)(?:" + re.escape(end) + (r"|\Z)" if unclosed else ")")
    return (
        lambda text: text.between(start, end, str.upper, unclosed=unclosed),
        lambda text: re.sub(pattern, lambda found: found[1].upper(), text),
    )


def cut(text, edges):
    edges = sorted({0, *edges})
    return [text[a:b] for a, b in zip(edges, [*edges[1:], None], strict=True)]


@pytest.mark.slow
@settings(max_examples=300)
@given(st.lists(changes(), min_size=1, max_size=2), texts, st.lists(st.integers(0, 60), max_size=30), st.booleans())
def test_the_outcome_is_that_of_the_finished_text(asked, text, edges, escaped):
    def own_rule(reply):
        for ask, _ in asked:
            ask(reply.text), ask(reply.arguments)

    arguments = json.dumps([text, 1, text], ensure_ascii=escaped)
    deltas = calls(opens("a", "look", index=0), *(piece(each, index=0) for each in cut(arguments, edges)))
    CHUNKS[:] = [chat_stream([deltas[0], *({"content": each} for each in cut(text, edges)), *deltas[1:]])]
    with sdkguard.using(rules=[sdkguard.reply_rule(own_rule)]):
        events = [dumped(each) for each in send(CLIENT, CHAT, spell(CHAT, [("user", "Hi.")]), stream=True)]
    wanted = text
    for _, finished in asked:
        wanted = finished(wanted)
    got = seen(CHAT, events)[0]
    assert (got.text, got.calls) == (wanted, [["look", [wanted, 1, wanted]]])
