"""wrap, install, using, repair, capture, the modes and the off switch."""

import asyncio
import contextvars
import logging
import pickle
import subprocess
import sys
import textwrap
import threading

import openai
import pytest
from conversations import CHAT, GEMINI, INTERACTIONS, WIRES, connect, long_run, orphaned, send, sound, spell, text_of
from google import genai

import sdkguard
from sdkguard.testing import Provider, call


def is_guarded(client, wire=CHAT):
    try:
        send(client, wire, orphaned(wire))
    except (openai.BadRequestError, genai.errors.ClientError):
        return False
    return True


def python(code):
    done = subprocess.run([sys.executable, "-c", textwrap.dedent(code)], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.mark.parametrize("wire", [CHAT, GEMINI])
def test_wrap_guards_in_place_until_unwrap(wire):
    client = connect(Provider(), wire)
    assert sdkguard.wrap(client) is client
    assert is_guarded(client, wire)
    assert sdkguard.unwrap(client) is client
    assert not is_guarded(client, wire)


@pytest.mark.parametrize("wire", [CHAT, GEMINI])
def test_install_guards_clients_made_before_and_after(wire):
    before = connect(Provider(), wire)
    sdkguard.install()
    assert is_guarded(before, wire)
    assert is_guarded(connect(Provider(), wire), wire)
    sdkguard.uninstall()
    assert not is_guarded(before, wire)


def test_an_install_block_puts_back_the_install_around_it():
    client = Provider().openai()
    with sdkguard.install():
        with sdkguard.install(mode="report"):
            assert not is_guarded(client)
        assert is_guarded(client)
    assert not is_guarded(client)


def test_wrapping_again_replaces_the_options():
    client = sdkguard.wrap(Provider().openai(), mode="report")
    assert is_guarded(sdkguard.wrap(client))


def test_using_beats_wrap_beats_install_option_by_option():
    provider, events = Provider(), []
    sdkguard.install(mode="report", on_event=events.append, unpaired="fill")
    client = sdkguard.wrap(provider.openai(), mode="repair", unpaired="fill")
    with sdkguard.using(unpaired="drop"):
        send(client, CHAT, orphaned(CHAT))
    send(client, CHAT, orphaned(CHAT))
    assert [len(exchange.body["messages"]) for exchange in provider.requests] == [1, 3]
    assert len(events) == 2


def test_using_and_capture_hold_for_this_thread_only():
    client, elsewhere = Provider().openai(), []
    other = sdkguard.wrap(Provider().openai())
    with sdkguard.using(), sdkguard.capture() as events:
        thread = threading.Thread(target=lambda: elsewhere.extend([is_guarded(client), is_guarded(other)]))
        thread.start()
        thread.join()
        assert (elsewhere, events) == ([False, True], [])
        assert is_guarded(client)
    assert len(events) == 1


def test_tasks_capture_only_their_own_events():
    client = sdkguard.wrap(Provider().openai(aio=True))

    async def count(history):
        with sdkguard.capture() as events:
            await asyncio.sleep(0)
            await client.chat.completions.create(model="gpt-4o", messages=history)
            await asyncio.sleep(0)
        return len(events)

    async def both():
        return await asyncio.gather(count(orphaned(CHAT)), count(sound(CHAT)))

    assert asyncio.run(both()) == [1, 0]


def test_the_off_switch_beats_everything(monkeypatch):
    client = sdkguard.wrap(Provider().openai())
    monkeypatch.setenv("SDKGUARD", "off")
    with sdkguard.install(), sdkguard.using():
        assert not is_guarded(client)
    assert sdkguard.repair({"messages": orphaned(CHAT)}).events == []


@pytest.mark.slow
def test_install_imports_no_sdk_and_a_reloaded_copy_guards_once():
    code = """
        import sys, sdkguard
        sdkguard.install(mode="report")
        print("openai" in sys.modules or "google.genai" in sys.modules)
        from sdkguard.testing import Provider
        client = Provider(accept=["result-without-call"]).openai()
        for name in [name for name in sys.modules if name.startswith("sdkguard") and "testing" not in name]:
            del sys.modules[name]
        import sdkguard
        events = []
        sdkguard.wrap(client, mode="report", on_event=events.append)
        sdkguard.install()
        client.chat.completions.create(model="m", messages=[{"role": "tool", "tool_call_id": "a", "content": "x"}])
        print(len(events))
    """
    assert python(code).split() == ["False", "1"]


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize(("history", "rule"), [(orphaned, "result-without-call"), (long_run, "context-overflow")])
def test_report_mode_sends_what_the_bare_sdk_would(wire, history, rule):
    provider = Provider(window=2500)
    with pytest.raises(Exception) as bare:
        send(connect(provider, wire), wire, history(wire))
    with sdkguard.capture() as events, pytest.raises(type(bare.value)):
        send(sdkguard.wrap(connect(provider, wire), mode="report"), wire, history(wire))
    assert [exchange.raw for exchange in provider.requests] == [provider.requests[0].raw] * 2
    assert rule in [event.rule for event in events]


@pytest.mark.parametrize("wire", WIRES)
def test_raise_mode_sends_nothing_and_is_caught_by_the_sdks_400_handler(wire):
    provider = Provider()
    with pytest.raises(Exception) as bare:
        send(connect(provider, wire), wire, orphaned(wire))
    client = sdkguard.wrap(connect(provider, wire), mode="raise")
    with pytest.raises(type(bare.value)) as raised:
        send(client, wire, orphaned(wire))
    assert isinstance(raised.value, sdkguard.InvalidConversation)
    assert [event.rule for event in raised.value.events] == ["result-without-call"]
    assert pickle.loads(pickle.dumps(raised.value)).events == raised.value.events
    assert len(provider.requests) == 1
    send(client, wire, sound(wire))


def test_repair_obeys_the_modes():
    body = {"messages": orphaned(CHAT)}
    reported = sdkguard.repair(body, mode="report")
    assert (reported.body, len(reported.events)) == (body, 1)
    with pytest.raises(sdkguard.InvalidConversation, match=r"result-without-call at messages\[1\]"):
        sdkguard.repair(body, mode="raise")


def test_an_event_has_its_place_and_bodies_only_on_request():
    provider = Provider()
    with sdkguard.capture() as plain, sdkguard.capture(bodies=True) as full:
        send(sdkguard.wrap(provider.openai()), CHAT, [*orphaned(CHAT), *spell(CHAT, [("calls", "c2")])])
    assert [(e.rule, e.path, e.lossy, e.model) for e in plain] == [
        ("result-without-call", "messages[1]", False, "gpt-4o"),
        ("call-without-result", "messages[2]", False, "gpt-4o"),
    ]
    assert plain[0].request_id == plain[1].request_id is not None
    assert (plain[0].before, plain[0].after) == (None, None)
    assert (len(full[0].before["messages"]), full[0].after) == (3, provider.requests[0].body)


def test_a_recurring_finding_is_logged_once_for_each_conversation(caplog):
    client = sdkguard.wrap(Provider().openai())
    with caplog.at_level(logging.INFO, "sdkguard"):
        for opening in ("Logged once?", "Logged once?", "Another conversation."):
            send(client, CHAT, spell(CHAT, [("results", ("a", "x")), ("user", opening), ("calls", "b")]))
    assert [record.levelname for record in caplog.records if record.name == "sdkguard"] == ["WARNING", "INFO"] * 2


def test_a_raising_callback_costs_an_event_and_not_the_call():
    with sdkguard.capture() as events:
        assert is_guarded(sdkguard.wrap(Provider().openai(), on_event=lambda event: 1 / 0))
    assert [event.rule for event in events] == ["result-without-call", "guard-error"]


@pytest.mark.parametrize("history", [[None], ["text"], [{"role": "tool", "tool_call_id": 7}], 7])
def test_a_history_that_cannot_be_read_is_sent_as_it_is(history):
    provider = Provider()
    with sdkguard.capture() as events, pytest.raises(openai.BadRequestError):
        send(sdkguard.wrap(provider.openai()), CHAT, history)
    assert [exchange.body["messages"] for exchange in provider.requests] == [history]
    assert [event.rule for event in events] == ["unreadable-request"]


def clock() -> str:
    return "06:42"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"mod": "raise"}, "unknown option 'mod' .*did you mean 'mode'.* the options are mode, unpaired"),
        ({"mode": "fix"}, "mode must be 'repair' or 'report' or 'raise'"),
        ({"unpaired": None}, "unpaired must be 'fill' or 'drop'"),
        ({"degrade": 1}, "degrade must be False or True"),
        ({"disable": "context-overflow"}, "disable must be a list of rule names"),
        ({"disable": ["overflow"]}, "unknown rule 'overflow'.* the rules are .*context-overflow"),
        ({"on_event": asyncio.sleep}, "not async"),
        ({"max_input_tokens": 0}, "positive whole number"),
        ({"max_input_tokens": True}, "positive whole number"),
        ({"scope": 7}, "non-empty string"),
        ({"tools": clock}, "tools must be a list of functions"),
        ({"tools": [clock, clock]}, "two hidden tools are named 'clock'"),
        ({"tools": [clock], "mode": "report"}, "cannot be combined"),
        ({"compress": True, "mode": "report"}, "cannot be combined"),
        ({"rules": [clock]}, "must take one argument"),
        ({"store": "postgres://"}, "store must be None"),
    ],
)
@pytest.mark.parametrize("way", ["wrap", "install", "using", "repair"])
def test_a_bad_option_fails_at_once_and_says_what_is_allowed(options, message, way):
    first = {"wrap": [Provider().openai()], "repair": [{}]}.get(way, [])
    with pytest.raises((TypeError, ValueError), match=message):
        getattr(sdkguard, way)(*first, **options)


@pytest.mark.parametrize("client", [None, "sk-secret", openai, openai.OpenAI, object()])
def test_an_unsupported_client_fails_at_once(client):
    with pytest.raises(TypeError, match=r"OpenAI, AsyncOpenAI.*install\(\)") as raised:
        sdkguard.wrap(client)
    assert "sk-secret" not in str(raised.value)


def test_repair_names_what_it_takes():
    with pytest.raises(ValueError, match=f"one of .*{INTERACTIONS}"):
        sdkguard.repair({}, wire="anthropic")
    with pytest.raises(TypeError, match=r'such as \{"messages"'):
        sdkguard.repair(orphaned(CHAT))


def test_one_using_can_be_entered_again_and_within_itself():
    client, dropping = Provider().openai(), sdkguard.using(unpaired="drop")
    for _ in range(2):
        with dropping, sdkguard.capture() as events:
            with dropping:
                pass
            send(client, CHAT, orphaned(CHAT))
        assert [event.lossy for event in events] == [True]
    with pytest.raises(openai.BadRequestError):
        send(client, CHAT, orphaned(CHAT))


@pytest.mark.parametrize("aio", [False, True])
@pytest.mark.parametrize("chat", [False, True])
def test_a_google_stream_keeps_the_blocks_that_opened_it(chat, aio):
    user, seen = contextvars.ContextVar("user"), []

    def whoami() -> str:
        seen.append(user.get())
        return "noted"

    client = Provider([call("whoami"), "Done."]).google()
    client = client.aio if aio else client

    async def run():
        user.set("ann")
        with sdkguard.using(tools=[whoami]), sdkguard.capture() as events:
            if chat:
                stream = client.chats.create(model="gemini-2.5-flash").send_message_stream("Hi.")
            else:
                stream = client.models.generate_content_stream(model="gemini-2.5-flash", contents="Hi.")
            stream = await stream if aio else stream
        user.set("bob")
        chunks = [chunk async for chunk in stream] if aio else list(stream)
        return text_of(GEMINI, chunks), {event.rule for event in events}, user.get()

    assert (*asyncio.run(run()), seen) == ("Done.", {"hidden-tool"}, "bob", ["ann"])
