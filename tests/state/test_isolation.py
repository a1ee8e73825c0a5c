"""No conversation receives another's state or hidden results. When in doubt, the guard misses."""

import copy
import json

import pytest
from conversations import spell
from google import genai
from google.oauth2.credentials import Credentials
from hidden.app import (
    COMPATIBLE,
    DEEPSEEK,
    GPT,
    NATIVE,
    REASONER,
    SIGNING,
    VERTEX,
    WIRES,
    App,
    Vault,
    each,
    hiding,
    whole_and_streamed,
)

import sdkguard
from sdkguard.state.identity import is_unguessable
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, call, think
from sdkguard.wires.signatures import PLACEHOLDER

X, READ = call("look", key="x").with_options(id="call_0"), call("read", key="a")


def begun(target, provider, *words, **more):
    """An application that has made a call, answered it, and lost its signature."""
    app = App(target, provider, **more)
    app.history = spell(target.wire, [("user", text) for text in words])
    app.add_results(app.ask().calls)
    app.forget()
    return app


def carried(app, history=None):
    """The signature that the application's next request has on its first call."""
    app.history = copy.deepcopy(history or app.history)
    app.ask()
    return app.sent_signatures()[0]


@each(*SIGNING)
def test_the_same_call_in_two_conversations(target):
    provider = Provider([X, X])
    pilot, clerk = (begun(target, provider, who, "Yes.") for who in ("Pilot here.", "Clerk here."))
    visitor = spell(target.wire, [("user", "Visitor here.")]) + pilot.history[1:]
    assert [carried(pilot), carried(clerk), carried(clerk, visitor)] == [*pilot.issued[:2], PLACEHOLDER]


def test_conversations_that_differ_only_in_an_image():
    app = App(COMPATIBLE, [X])
    app.history = [{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "https://a.example/1"}}]}]
    app.add_results(app.ask().calls)
    app.forget()
    other = json.loads(json.dumps(app.history).replace("example/1", "example/2"))
    assert [carried(app), carried(app, other)] == [app.issued[0], PLACEHOLDER]


@each(NATIVE, COMPATIBLE)
@pytest.mark.parametrize("other", ["nothing", "key", "scope", "no scope", "model", "endpoint", "store"])
def test_the_same_history_from_somewhere_else(target, other):
    provider = Provider([X])
    first = begun(target, provider, "Check.", guard={"scope": "ann"})
    guard = {"scope": {"scope": "bob", "no scope": None}.get(other, "ann")}
    guard |= {"store": MemoryStore()} if other == "store" else {}
    elsewhere = {"model": {"model": "gemini-3-pro-preview"}, "endpoint": {"host": "vertex"}}.get(other, {})
    second = App(target._replace(**elsewhere), provider, guard=guard, api_key="other" if other == "key" else None)
    assert carried(second, first.history) == (first.issued[0] if other == "nothing" else PLACEHOLDER)


@pytest.mark.parametrize("header", ["Authorization", "OpenAI-Project"])
def test_credentials_given_with_one_request_are_another_account(header):
    first = begun(COMPATIBLE, Provider([X]), "Check.")
    second = App(COMPATIBLE, first.provider, extra_headers={header: "other"})
    assert carried(second, first.history) == PLACEHOLDER


def test_two_vertex_projects():
    app = App(VERTEX, [X])
    mocked = app.client._api_client._http_options.model_copy(update={"headers": None})

    def working_in(project):
        # Without credentials of its own, the SDK would go looking for the machine's.
        client = genai.Client(
            vertexai=True, project=project, location="global", credentials=Credentials("fake"), http_options=mocked
        )
        app.client = sdkguard.wrap(client)
        return app

    app.add_results(working_in("harbour").say("Check.").calls)
    app.forget()
    history = list(app.history)
    assert [carried(working_in(name), history) for name in ("lighthouse", "harbour")] == [PLACEHOLDER, app.issued[0]]


@each(VERTEX, COMPATIBLE)
def test_two_signatures_under_one_identity_are_ambiguous_for_good(target):
    provider = Provider([X, X, X])
    apps = [begun(target, provider, "Check.") for _ in range(3)]
    assert [carried(app) for app in apps] == [PLACEHOLDER] * 3


def test_random_ids_tell_twins_apart():
    provider = Provider([call("look", key="x")] * 2)
    apps = [begun(COMPATIBLE, provider, "Check.") for _ in range(2)]
    assert [carried(app) for app in apps] == apps[0].issued


@pytest.mark.parametrize("scope", [None, "ann"])
def test_an_id_from_another_reply_is_a_miss_unless_a_scope_vouches_for_it(scope):
    app = begun(COMPATIBLE, Provider([call("look", key="x")]), "Check.", guard={"scope": scope})
    history = json.dumps(app.history).replace(app.history[-1]["tool_call_id"], "call_7fK2mQ9xLp4Rt8Vw")
    assert carried(app, json.loads(history)) == (app.issued[0] if scope else PLACEHOLDER)


def twins(target, model, scoped):
    provider, vaults = Provider(model), {name: Vault(name) for name in ("ANN", "BOB", "EVE")}
    return [
        App(target, provider, guard={"tools": [vault.read], "scope": name if scoped else None})
        for name, vault in vaults.items()
    ]


def reads_once(request):
    return READ if request.history[-1] == ("user", "Check.") else "Done."


@each(*WIRES)
@pytest.mark.parametrize("scoped", [False, True])
def test_twins_get_only_their_own_hidden_results(target, scoped):
    ann, bob, eve = twins(target, reads_once, scoped)
    seen = []
    ann.say("Check.")
    eve.history = spell(target.wire, [("user", "Check."), ("model", "Done.")])  # typed, not issued
    for app, words in ((eve, "Thanks."), (bob, "Check."), (ann, "Thanks."), (bob, "Thanks.")):
        app.say(words)
        seen.append(app.sent_results())
    proven = scoped or target != GPT  # a chat reply of plain text holds nothing that the provider issued
    assert seen == [[], ["BOB-a"], ["ANN-a"] * proven, ["BOB-a"] * proven]


@pytest.mark.parametrize("id", ["call_0", "functions.getUserAccountBalance:0"])
def test_a_guessable_id_opens_neither_hidden_results_nor_reasoning_about_them(id):
    made = call("getUserAccountBalance").with_options(id=id)
    ann, _, eve = twins(DEEPSEEK, [READ, [think("It says ANN-a."), made]], scoped=False)
    ann.add_results(ann.say("Check.").calls)
    ann.forget()
    eve.history = ann.history
    eve.ask()
    assert b"ANN" not in eve.provider.requests[-1].raw


def test_a_call_made_from_a_hidden_result_is_not_put_back_for_a_guessable_id():
    ann, _, eve = twins(GPT, [READ, call("look", key="ANN-a").with_options(id="call_0")], scoped=False)
    calls = ann.say("Check.").calls
    eve.history = ann.history[:1]
    eve.answer(calls)
    assert b"ANN" not in eve.provider.requests[-1].raw


def test_without_proof_a_mixed_round_gives_back_its_signature_but_no_result():
    app = hiding(VERTEX, [[READ, X]], scope=None)
    app.add_results(app.say("Check.").calls)
    app.forget()
    assert (carried(app), app.sent_results()) == (app.issued[0], ["found"])


@each(*WIRES)
@pytest.mark.parametrize("second", [[call("read", key="b"), "Done."], ["Done."]], ids=["other-rounds", "no-rounds"])
@whole_and_streamed
def test_a_reply_made_anew_does_not_get_the_first_ones_rounds(target, second, stream):
    app = hiding(target, [READ, "Done.", *second], stream=stream)
    app.say("Check.")
    del app.history[1:]
    app.ask()
    app.say("Thanks.")
    assert app.sent_results() == (["SECRET-b"] if len(second) == 2 and target != GPT else [])


@each(NATIVE, REASONER)
def test_hidden_rounds_never_replace_a_reply_that_has_signatures_of_its_own(target):
    app = hiding(target, [READ, "Done.", "Done."])
    app.say("Check.")
    unguarded = App(target, app.provider, guard=None)
    unguarded.say("Check.")
    app.history = list(unguarded.history)
    app.say("Thanks.")
    assert app.sent()[:-1] == unguarded.history


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("call_Q3vJ8nLx2RkT7mWp5ZbY9cHd", True),
        ("chatcmpl-tool-9f2c41d7a8b34e06b1c5d2e7f8a90b13", True),
        ("3f2b8c1e-7a4d-4e9b-a6c0-5d1f2e8b7c94", True),
        ("call_0", False),
        ("call_1750000000123456789", False),
        ("call_20260102T120000Z", False),
        ("a1b2c3d4", False),
        ("abababab1a1a1a1a1a1a", False),
        ("c2tpcF90aG91Z2h0X3NpZ25hdHVyZV92YWxpZGF0b3I=", False),
    ],
)
def test_what_counts_as_unguessable(value, expected):
    assert is_unguessable(value) is expected
