"""What the first release learned still opens. It is applied unless that would now be wrong.

`format-1.json` holds the stores that the first release wrote when it ran each scene's `before`. It is never made anew.
"""

import json
import time
from pathlib import Path

import pytest
from context.app import GAP, talk, work
from conversations import CHAT, send, spell
from rules import shapes as s
from rules.builders import asks, image, png, says
from state.test_stores import Shelf

import sdkguard
from sdkguard.testing import Provider, call, error

LONG = spell(CHAT, [*talk(30), ("user", "And now?")])
READING = spell(
    CHAT, [("user", "Read."), *(turn for n in range(12) for turn in work(1, start=n, times=(50, 600)[n % 2]))]
)
MORE = [says(CHAT, "Onwards."), s.user()]
PICTURED = [asks(CHAT, "Look.", image(CHAT, png("chart"))), *MORE]
GEMINI_3 = "gemini-3-flash-preview"


def balance() -> str:
    """Gives the balance."""
    return "12"


def guarded(store, provider, host=None, azure=False, **options):
    return sdkguard.wrap(provider.openai(host, azure=azure, api_key="format-1"), store=store, **options)


def lessons(store):
    faults = ["invalid role 'developer'", "Unknown parameter: 'top_p'.", "image_url is not supported", "No tools here."]
    provider = Provider([error(400, fault) for fault in faults])
    send(guarded(store, provider, tools=[balance]), CHAT, [s.message("developer", "Be brief."), *PICTURED], top_p=0.5)
    return provider


def overflow(store):
    send(guarded(store, provider := Provider(window=2000)), CHAT, LONG)
    return provider


def budget(store):
    send(guarded(store, provider := Provider(), azure=True, max_input_tokens=2000), CHAT, LONG)
    return provider


def shortened(store):
    send(guarded(store, provider := Provider(), max_input_tokens=2000), CHAT, READING)
    return provider


def routed(store):
    client = guarded(store, provider := Provider([call("look")]), "google")
    send(client, CHAT, [s.user()], model=GEMINI_3, extra_body={"provider": {"only": ["a"]}})
    return provider


@pytest.fixture
def released(monkeypatch):
    def load(before):
        scene = json.loads((Path(__file__).parent / "format-1.json").read_text())[before.__name__]
        monkeypatch.setattr(time, "time", lambda: scene["time"] + 60)
        return Shelf({key: value.encode() for key, value in scene["records"].items()}), scene

    with sdkguard.capture() as events:
        yield load
    assert not {"store-error", "guard-error"} & {event.rule for event in events}


def test_lossless_lessons_and_named_parameters_hold_and_losses_do_not(released):
    store, scene = released(lessons)
    provider = Provider()
    send(guarded(store, provider, tools=[balance]), CHAT, [s.message("developer", "Be brief."), *PICTURED], top_p=0.5)
    assert "tools" not in scene["sent"] and "image_url" not in json.dumps(scene["sent"])
    [request] = provider.requests
    assert request.body["messages"] == [s.system("Be brief."), *PICTURED]
    assert ("top_p" in request.body, "tools" in request.body) == (False, True)


def test_a_window_cuts_nobody_and_a_cut_returns_to_its_place_after_a_refusal(released):
    store, scene = released(overflow)
    send(guarded(store, provider := Provider(window=2000)), CHAT, LONG + MORE * 9)
    whole, cut = (request.body["messages"] for request in provider.requests)
    assert (whole, cut) == (LONG + MORE * 9, scene["sent"]["messages"] + MORE * 9)


def test_a_cut_under_a_budget_holds_also_on_a_versioned_api(released):
    store, scene = released(budget)
    send(guarded(store, provider := Provider(), azure=True, max_input_tokens=2000), CHAT, LONG + MORE * 9)
    assert GAP in json.dumps(scene["sent"])
    assert [request.body["messages"] for request in provider.requests] == [scene["sent"]["messages"] + MORE * 9]


def test_a_cut_that_shortened_its_results_holds_and_masks_none(released):
    store, scene = released(shortened)
    client = guarded(store, provider := Provider(), max_input_tokens=2000)
    assert "characters left out" in scene["sent"]["messages"][-1]["content"]
    for turns in (1, 2):
        send(client, CHAT, READING + MORE * turns)
        assert provider.requests[-1].body["messages"] == scene["sent"]["messages"] + MORE * turns


def test_a_signature_from_behind_a_gateway_is_restored(released):
    store, scene = released(routed)
    client = guarded(store, provider := Provider(accept=["invalid-signature"]), "google")
    history = [s.user(), *spell(CHAT, [("calls", "c"), ("results", ("c", "Yes."))])]
    send(client, CHAT, history, model=GEMINI_3, extra_body={"provider": {"only": ["a"]}})
    assert scene["signatures"][0].encode() in provider.requests[0].raw
