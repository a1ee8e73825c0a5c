"""Format 1 as it is written with masks and `cache-miss`. `format-1-masks.json` is never made anew."""

import json
import time
from pathlib import Path

import pytest
from context.app import TASK, work
from conversations import CHAT, send, spell
from state.test_stores import Shelf

import sdkguard
from sdkguard.testing import Provider

HISTORY = spell(CHAT, [("user", TASK), *work(8, times=100), *work(1, start=8, times=1500)])
MORE = spell(CHAT, [("model", "ok"), ("user", "Go on.")])


def sent(store, history):
    client = (provider := Provider()).openai(api_key="format-1")
    send(sdkguard.wrap(client, store=store, max_input_tokens=2000, enable=["cache-miss"]), CHAT, history)
    return provider.requests[-1].body["messages"]


@pytest.fixture
def scene(monkeypatch):
    scene = json.loads((Path(__file__).parent / "format-1-masks.json").read_text())
    monkeypatch.setattr(time, "time", lambda: scene["time"] + 60)
    return scene


@pytest.mark.parametrize("lost", ["turn", "cut"])
def test_either_record_keeps_the_masks_and_the_shortened_result_in_place(scene, lost):
    store = Shelf({key: value.encode() for key, value in scene["records"].items() if not key.startswith(lost)})
    with sdkguard.capture() as events:
        assert sent(store, HISTORY + MORE) == scene["sent"] + MORE
    assert [event.message.split()[0] for event in events] == ["shortened", "masked"]
    assert not any(key.startswith("cut") and key not in scene["records"] for key in store.items)


def test_a_stored_prompt_is_compared(scene):
    store = Shelf({key: value.encode() for key, value in scene["records"].items()})
    with sdkguard.capture() as events:
        sent(store, [{"role": "system", "content": "Be brief."}, *HISTORY, *MORE])
    assert [event.path for event in events if event.rule == "cache-miss"] == ["messages[0]"]
