"""How far a guess goes once a host has accepted it."""

import time

import openai
import pytest
from refusals.strict_host import SILENT, Host, has, two_users, untidy, when
from rules import shapes as s

from sdkguard.testing import error


def thanks(opening, *more):
    return s.chat(s.user(opening), *more, s.assistant(), s.user("Thank you."), s.user(s.AGAIN))


def went_on(body):
    return {**body, "messages": [*body["messages"], s.assistant("ok"), s.user("One more thing.")]}


def test_a_conversation_pays_once_and_keeps_its_prefix():
    host = Host(when(has("The tower")))
    cured = host.ask(untidy())[-1]["messages"]
    [later] = host.ask(went_on(untidy()))
    assert later["messages"][: len(cured)] == cured
    assert "unknown-refusal" not in {event.rule for event in host.events}


def test_a_lossless_guess_is_shared_once_it_has_cured_a_second_conversation():
    host = Host(when(two_users))
    assert [len(host.ask(thanks(name))) for name in ("Ann", "Bob", "Cy")] == [2, 2, 1]


@pytest.mark.parametrize("too_long", [SILENT, "Too many messages: 11, the maximum is 8"])
def test_a_shared_guess_that_is_refused_costs_another_conversation_one_request_and_nothing_else(too_long):
    def step(count):
        ids = [f"c{number}" for number in range(count)]
        return [s.calling(*map(s.tool_call, ids)), *(s.tool("tide", each) for each in ids)]

    host = Host(lambda body: too_long if len(body["messages"]) > 8 else has('"type": "text"')(body) and SILENT)
    for name in ("Ann", "Bob"):
        host.ask(s.chat(s.user([s.text(name)]), *step(2)))
    valid = s.chat(s.user("Cy"), *step(5))

    split, own = host.ask(valid)
    assert (len(split["messages"]), own["messages"]) == (11, valid["messages"])
    assert [each["messages"] for each in host.ask(valid)] == [valid["messages"]]
    assert len(host.ask(s.chat(s.user([s.text("Di")]), *step(2)))) == 1


def test_a_shared_guess_stays_where_going_without_it_does_not_help():
    host = Host(when(lambda body: two_users(body) or has("The tower")(body)))
    for name in ("Ann", "Bob"):
        host.ask(thanks(name))
    host.ask(untidy())
    assert len(host.ask(went_on(untidy()))) == 1


def test_a_lossy_guess_is_never_shared():
    host = Host(when(has("The tower")))
    for name in ("Ann", "Bob", "Cy"):
        assert has("The tower")(host.ask(untidy(name))[0])


def test_a_guess_after_a_500_is_never_shared():
    host = Host(when(two_users, error(500, "Jinja Exception: no.")))
    assert [len(host.ask(thanks(name))) for name in ("Ann", "Bob", "Cy")] == [2, 2, 2]


def test_what_two_guesses_merely_have_in_common_is_not_shared():
    host = Host(when(lambda body: has("developer")(body) or has('"tool_calls": []')(body)))
    host.ask(thanks("Ann", s.message("developer", s.RULE), s.user()) | {"store": False})
    host.ask(thanks("Bob", s.assistant("Hm.", tool_calls=[]), s.user()))
    assert two_users(host.ask(thanks("Cy"))[0])


def test_of_a_larger_guess_only_what_was_enough_for_another_is_shared():
    host = Host(when(two_users))
    host.ask(thanks("Ann") | {"frequency_penalty": 0})
    host.ask(thanks("Bob"))
    [sent] = host.ask(thanks("Cy") | {"frequency_penalty": 0})
    assert "frequency_penalty" in sent


def test_a_shared_guess_about_an_idle_value_leaves_other_values_alone():
    host = Host(when(lambda body: body.get("stop") == "" or body.get("presence_penalty") == 0))
    assert [len(host.ask(s.chat(s.user(name), stop="", presence_penalty=0))) for name in "ABC"] == [2, 2, 1]
    [sent] = host.ask(s.chat(s.user(), stop="END", presence_penalty=0.5))
    assert (sent["stop"], sent["presence_penalty"]) == ("END", 0.5)


def test_a_lapsed_guess_is_tested_again_and_comes_back_as_it_was(monkeypatch):
    host, now = Host(when(has("The tower"))), time.time()
    cured = host.ask(untidy())[-1]
    monkeypatch.setattr(time, "time", lambda: now + 3700)
    [untouched, again] = host.ask(untidy())
    assert has("The tower")(untouched)
    assert again == cured


def test_one_conversation_does_not_confirm_its_own_guess(monkeypatch):
    host, now = Host(when(two_users)), time.time()
    host.ask(thanks("Ann"))
    monkeypatch.setattr(time, "time", lambda: now + 3700)
    assert [len(host.ask(thanks(name))) for name in ("Ann", "Bob")] == [2, 2]


def test_a_failed_guess_leaves_nothing_in_the_store():
    class Store:
        def __init__(self):
            self.written = {}

        def get(self, keys):
            return [self.written.get(key) for key in keys]

        def put(self, items, ttl):
            self.written |= items

        def add(self, items, ttl):
            before = self.get(items)
            self.written = {**items, **self.written}
            return before

    host = Host(when(has("Oban")), store=(store := Store()), degrade=True)
    with pytest.raises(openai.BadRequestError):
        host.ask(untidy())
    assert len(host.sent) == 5
    assert store.written == {}
