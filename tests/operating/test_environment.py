"""`SDKGUARD` and the `SDKGUARD_*` defaults."""

import dataclasses
import warnings

import pytest
from conversations import CHAT, WIRES, connect, long_run, orphaned, send, sound

import sdkguard
from sdkguard.api.environment import VARIABLES
from sdkguard.config import settings
from sdkguard.config.options import Options
from sdkguard.state.stores import DEFAULT_STORE
from sdkguard.testing import Provider


def outcome(wire=CHAT, **options):
    provider = Provider()
    with sdkguard.capture() as events:
        try:
            send(sdkguard.wrap(connect(provider, wire), **options), wire, orphaned(wire))
        except sdkguard.InvalidConversation:
            return "raise"
        except Exception:
            assert [request.status for request in provider.requests] == [400]
            return "report" if events else "off"
    return "repair"


def in_force(**options):
    return settings.resolve(sdkguard.wrap(Provider().openai(), **options))


@pytest.mark.parametrize("wire", WIRES)
@pytest.mark.parametrize("value", ["report", "raise", "repair", "off"])
def test_the_switch_sets_the_mode_whatever_the_program_passes(monkeypatch, wire, value):
    monkeypatch.setenv("SDKGUARD", f' "{value.title()}"\r')
    assert {outcome(wire), outcome(wire, mode="repair"), outcome(wire, mode="report")} == {value}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("value", ["", "on", "1", "true"])
def test_on_leaves_the_mode_to_the_program(monkeypatch, caplog, value):
    monkeypatch.setenv("SDKGUARD", value)
    assert (outcome(), outcome(mode="report"), caplog.text) == ("repair", "report", "")


def test_the_switch_works_in_a_running_process_and_guards_no_client_by_itself(monkeypatch):
    client = sdkguard.wrap(Provider().openai())
    monkeypatch.setenv("SDKGUARD", "raise")
    monkeypatch.setenv("SDKGUARD_DEGRADE", "1")
    with pytest.raises(sdkguard.InvalidConversation):
        send(client, CHAT, orphaned(CHAT))
    assert in_force().degrade and settings.resolve(Provider().openai()) is None


def test_report_goes_without_hidden_tools_and_keeps_required_rules(monkeypatch):
    monkeypatch.setenv("SDKGUARD", "report")
    provider, rule = Provider(), sdkguard.required(lambda request: request.set("user", "ann"))
    send(sdkguard.wrap(provider.openai(), compress=True, rules=[rule]), CHAT, sound(CHAT))
    assert provider.requests[0].body == {"model": "gpt-4o", "messages": sound(CHAT), "user": "ann"}


def test_a_saved_body_is_repaired_whatever_the_environment_prefers(monkeypatch):
    monkeypatch.setenv("SDKGUARD", "report")
    monkeypatch.setenv("SDKGUARD_UNPAIRED", "drop")
    in_force()
    assert len(sdkguard.repair({"messages": orphaned(CHAT)}).body["messages"]) == 3


def test_every_plain_option_has_a_default_that_the_program_beats(monkeypatch, tmp_path):
    given = {
        "mode": ("RAISE", "raise"),
        "unpaired": ("drop", "drop"),
        "disable": ("empty-reply, cut-stream", {"empty-reply", "cut-stream"}),
        "enable": ("cache-miss", {"cache-miss"}),
        "degrade": ("True", True),
        "max_input_tokens": (" 900 ", 900),
        "compress": ("1", True),
        "scope": ("Ann", "Ann"),
        "fast": ("off", False),
    }
    names = {field.name for field in dataclasses.fields(Options)}
    assert names - {"on_event", "tools", "rules"} == {*given, "store"} == VARIABLES.keys()
    for option, (text, _) in given.items():
        monkeypatch.setenv(f"SDKGUARD_{option.upper()}", text)
    monkeypatch.setenv("SDKGUARD_STORE", f"sqlite:///{tmp_path}/state.db")
    options = in_force()
    assert {name: getattr(options, name) for name in given} == {name: value for name, (_, value) in given.items()}
    assert type(options.store).__name__ == "SQLiteStore"
    assert not settings.is_fast(sdkguard.wrap(Provider().openai()))
    with pytest.warns(RuntimeWarning, match=r"SDKGUARD_DISABLE is only a default.*cut-stream"):
        assert in_force(**{name: getattr(Options(), name) for name in VARIABLES}) == Options(store=DEFAULT_STORE)


def test_a_default_acts_on_a_call_and_goes_with_its_variable(monkeypatch):
    provider = Provider()
    for budget in ("900", ""):
        monkeypatch.setenv("SDKGUARD_MAX_INPUT_TOKENS", budget)
        with sdkguard.using():
            send(provider.openai(), CHAT, long_run(CHAT))
    assert [request.body["messages"] == long_run(CHAT) for request in provider.requests] == [False, True]


@pytest.mark.parametrize(
    ("variable", "value", "advice"),
    [
        ("SDKGUARD", "reprot", "report, raise, repair or off"),
        ("SDKGUARD_MODE", "off", "'repair' or 'report' or 'raise', not 'off' (SDKGUARD=off turns"),
        ("SDKGUARD_UNPAIRED", "keep\x1b", "'fill' or 'drop'"),
        ("SDKGUARD_DEGRADE", "maybe", "true or false"),
        ("SDKGUARD_MAX_INPUT_TOKENS", "8k", "positive whole number"),
        ("SDKGUARD_MAX_INPUT_TOKENS", "0", "positive whole number"),
        ("SDKGUARD_DISABLE", "empty-replies", "did you mean 'empty-reply'"),
        ("SDKGUARD_ENABLE", "think", "reasoning-in-content"),
        ("SDKGUARD_STORE", "reddis://:hunter2@localhost", "redis://"),
        ("SDKGUARD_DISABLED", "empty-reply", "did you mean SDKGUARD_DISABLE?"),
    ],
)
def test_a_slip_gives_one_warning_that_names_what_is_allowed(monkeypatch, variable, value, advice):
    monkeypatch.setenv(variable, value)
    with pytest.warns(RuntimeWarning) as caught:
        assert (outcome(), outcome()) == ("repair", "repair")
    [message] = [str(warning.message) for warning in caught]
    assert variable in message and advice in message
    assert message.isprintable() and "hunter2" not in message


def test_a_slip_stops_no_program_that_makes_warnings_errors(monkeypatch, caplog):
    monkeypatch.setenv("SDKGUARD", "reprot")
    with warnings.catch_warnings(action="error"):
        assert outcome() == "repair"
    assert "SDKGUARD='reprot' is ignored" in caplog.text


def test_disable_takes_own_rules_but_no_required_one_and_survives_a_slip(monkeypatch):
    def tagged(request):
        request.set("user", "ann")

    monkeypatch.setenv("SDKGUARD_DISABLE", "tagged,nonsense")
    provider = Provider()
    with pytest.warns(RuntimeWarning, match="'nonsense'") as caught:
        for rule in (tagged, sdkguard.required(tagged)):
            send(sdkguard.wrap(provider.openai(), rules=[rule]), CHAT, sound(CHAT))
    assert (len(caught), ["user" in request.body for request in provider.requests]) == (1, [False, True])
