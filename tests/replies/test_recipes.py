"""The reply rules of the manual and of examples/, taken from those files, on every wire, whole and streamed."""

import re
import runpy
from pathlib import Path

import pytest
from conversations import RESPONSES, WIRES
from replies.seen import App, Seen, copies, dumped

from sdkguard.testing import call, cut_off, think

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/own-rules.md").read_text()
KEY, OTHER = "sk-0123456789abcdefXYZ", "sk-ZYX0123456789abcdef"
pytestmark = [pytest.mark.parametrize("wire", WIRES), pytest.mark.parametrize("size", [None, 1, 5], ids="cut{}".format)]


@pytest.fixture(scope="module")
def recipes():
    names = runpy.run_path(str(ROOT / "examples/reply_rules.py"))
    for code in re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL):
        exec(code.partition("\nprovider = ")[0].partition("\nclient = ")[0], names)
    return names


@pytest.fixture
def app(recipes, wire, size, cut_every):
    cut_every(size or 100)
    return lambda rule, said, **options: App(wire, said, stream=bool(size), rules=[recipes[rule]], **options)


@pytest.mark.parametrize("aio", [False, True])
def test_a_tag_is_stripped(app, aio):
    said = [think("Keep <plan>this</plan>."), "<plan>a</plan>1 < 2, <pla and <plan>b\n<plan></plan>so on <pl"]
    guarded = app("plan_in_answer", said, aio=aio)
    assert guarded.ask() == Seen("1 < 2, <pla and so on <pl", "Keep <plan>this</plan>.")
    assert guarded.messages == ["plan-in-answer: removed a plan from the answer"]


def test_a_tag_that_is_cut_off_is_stripped(app):
    assert app("plan_in_answer", ["So. <plan>First I", cut_off()]).ask() == Seen("So. ", finish="length")


@pytest.mark.parametrize("mode", ["repair", "report", "raise"])
def test_secrets_are_masked_and_restored(app, mode):
    def model(request):
        first, second = re.findall(r"\[secret-\w+\]", str(request.body))
        made = call("deploy", command=f'echo "{first}"\n', keys={second: [first, 1]})
        return [think(f"Use {first}."), f"Using {first}{second} and [secret-0].", made]

    guarded = app("secret_in_request", model, mode=mode)
    turns = ("user", f"Deploy with {KEY}."), ("model", f"Or with\n{OTHER}?"), ("user", "Both.")
    assert guarded.ask(*turns) == Seen(
        f"Using {KEY}{OTHER} and [secret-0].",
        f"Use {KEY}.",
        [["deploy", {"command": f'echo "{KEY}"\n', "keys": {OTHER: [KEY, 1]}}]],
    )
    assert not [request for request in guarded.provider.requests if b"sk-" in request.raw]


def test_a_repeating_reply_is_ended(app, wire, size):
    guarded = app("repeated_line", ["Go.\n" + "Again.\n" * 40, call("never")])
    assert guarded.ask() == Seen("Go.\n" + "Again.\n" * 5, finish="length")
    assert [(event.rule, event.lossy) for event in guarded.events] == [("repeated-line", True)]
    [exchange] = guarded.provider.requests
    assert not size or (exchange.closed and exchange.chunks_read < len(exchange.chunks) / 2)
    if size and wire == RESPONSES:
        assert copies([dumped(event) for event in guarded.send()]) == [("Go.\n" + "Again.\n" * 5, "", [])] * 4


def test_repeating_reasoning_is_ended(app):
    assert app("repeated_line", [think("Hm.\n" * 9), "Never."]).ask() == Seen("", "Hm.\n" * 5, finish="length")


def test_a_table_is_no_repetition(app):
    guarded = app("repeated_line", "a\nb\n" * 9 + "\n" * 9)
    assert (guarded.ask(), guarded.events) == (Seen("a\nb\n" * 9 + "\n" * 9), [])


def test_a_call_is_completed_and_another_blocked(app):
    guarded = app("risky_call", [call("search", query="tides"), call("wipe"), call("search", query="later")])
    assert guarded.ask() == Seen(calls=[["search", {"query": "tides", "limit": 20}]])


def test_an_invented_turn_ends_the_reply(app):
    assert app("invented_turn", ["At 06:42.\nUser: Thanks!", call("never")]).ask() == Seen("At 06:42.")
