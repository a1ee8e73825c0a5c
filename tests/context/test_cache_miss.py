"""`enable=["cache-miss"]` says where a conversation's prefix changed, and is silent otherwise."""

import copy
import itertools
import json
import re

import pytest
from context.app import THINKING, App, looks, prose, talk
from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, WIRES, connect, send, spell, text_of

import sdkguard
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, call, error, think

every_wire = pytest.mark.parametrize("wire", WIRES)
SYSTEM = {CHAT: "messages[0]", RESPONSES: "instructions", GEMINI: "systemInstruction"}
SYSTEM[INTERACTIONS] = "system_instruction"


class Store:
    """A store of the user's own that shows what it holds, and counts its round trips."""

    def __init__(self):
        self.held, self.trips = {}, 0

    def get(self, keys):
        self.trips += 1
        return [self.held.get(key) for key in keys]

    def put(self, items, ttl):
        self.trips += 1
        assert ttl == 3600 or not any(key.startswith("prompt:") for key in items)
        self.held |= items

    def add(self, items, ttl):
        before = self.get(list(items))
        self.held = dict(items) | self.held
        return before


class Chat(App):
    """An application with a system prompt and tools, whose model never says the same twice."""

    def __init__(self, wire, turns=(), **options):
        numbers = itertools.count()
        options.setdefault("model", lambda request: f"Answer {next(numbers)}.")
        super().__init__(wire, turns, **{"window": None, "enable": ["cache-miss"], **options})
        self.system, self.tools = None, []

    def other(self):
        """Another conversation on the same client."""
        twin = copy.copy(self)
        twin.history = list(self.history)
        return twin

    def parameters(self):
        system, tools = self.system, [{"type": "function", **tool} for tool in self.tools]
        if self.wire == GEMINI:
            functions = [{"name": tool["name"], "parameters_json_schema": tool["parameters"]} for tool in tools]
            return {"config": {"system_instruction": system, "tools": tools and [{"function_declarations": functions}]}}
        if self.wire == CHAT:
            return {"tools": [{"type": "function", "function": tool} for tool in self.tools]} if tools else {}
        return {key: value for key, value in {SYSTEM[self.wire]: system, "tools": tools}.items() if value}

    def ask(self, question=None, **more):
        lead = [{"role": "system", "content": self.system}] if self.wire == CHAT and self.system else []
        self.history[:0] = lead
        try:
            if not more.get("stream"):
                return super().ask(question, **self.parameters(), **more)
            self.add(("user", question))
            self.add(("model", self.send(**self.parameters(), **more)))
        finally:
            del self.history[: len(lead)]

    def chat(self, count, name="topic", **more):
        for number in range(count):
            self.ask(prose(f"{name} {number}?"), **more)
        return self

    def edit(self, index, role, text="Something else."):
        [self.history[index]] = spell(self.wire, [(role, text)])

    @property
    def misses(self):
        return [event for event in self.events if event.rule == "cache-miss"]

    @property
    def said(self):
        return [(event.path, event.message.partition(", so about")[0]) for event in self.misses]


def tool(name, *fields):
    properties = {field: {"type": "string"} for field in fields or ("port",)}
    return {"name": name, "parameters": {"type": "object", "properties": properties}}


def tokens(event):
    return int(re.search(r"about ([\d,]+) tokens", event.message)[1].replace(",", ""))


def tide(port: str) -> str:
    """The time of high water."""
    return "06:42"


def uses_tide(request):
    return f"Answer {len(request.history)}." if request.answered else call("tide", port="Oban")


@every_wire
@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("aio", [False, True])
def test_a_timestamp_in_the_system_prompt(wire, stream, aio):
    app = Chat(wire)
    app.client = connect(app.provider, wire, aio=aio)
    app.guard(enable=["cache-miss"])
    for time in ("9:59", "9:59", "10:00", "10:00"):
        app.system = f"It is {time}."
        app.ask(prose(time), stream=stream, aio=aio)
    words = "the system prompt changed in its first 200 characters, only in digits, as a timestamp does"
    assert app.said == [(SYSTEM[wire], words)]
    assert not app.misses[0].lossy


@every_wire
def test_a_late_change_in_the_system_prompt_loses_only_what_follows(wire):
    app = Chat(wire)
    for mood in ("calm", "brisk"):
        app.system = prose("rules", 300) + mood
        app.ask("Well?")
    assert app.said == [(SYSTEM[wire], "the system prompt changed after about 4,200 characters")]
    assert tokens(app.misses[0]) < app.provider.requests[0].input_tokens / 10


@every_wire
@pytest.mark.parametrize(
    ("tools", "index", "words"),
    [
        ([tool("a"), tool("c"), tool("b", "x", "y")], 1, "the tools were reordered"),
        ([tool("a"), tool("b", "x", "y"), tool("c"), tool("d")], 3, "a tool was added"),
        ([tool("a"), tool("c")], 1, "a tool was removed"),
        ([tool("a"), tool("b", "x", "y")], 2, "a tool was removed"),
        ([tool("a"), tool("b", "y", "x"), tool("c")], 1, "a tool was edited"),
    ],
)
def test_changed_tools_come_before_a_changed_system_prompt(wire, tools, index, words):
    app = Chat(wire)
    app.system, app.tools = "Be brief.", [tool("a"), tool("b", "x", "y"), tool("c")]
    app.chat(2)
    app.system, app.tools = "Be kind.", tools
    app.ask("And now?")
    assert app.said == [(f"tools[0].functionDeclarations[{index}]" if wire == GEMINI else f"tools[{index}]", words)]


@every_wire
def test_a_changed_response_schema(wire):
    app = App(wire, model=lambda request: '{"port": "Oban"}', enable=["cache-miss"])
    for fields in (("port",), ("port",), ("port", "time")):
        schema = tool("", *fields)["parameters"]
        path, more = {
            CHAT: ("response_format", {"type": "json_schema", "json_schema": {"name": "tide", "schema": schema}}),
            RESPONSES: ("text", {"format": {"type": "json_schema", "name": "tide", "schema": schema}}),
            GEMINI: ("config", {"response_mime_type": "application/json", "response_json_schema": schema}),
            INTERACTIONS: ("response_format", {"type": "text", "mime_type": "application/json", "schema": schema}),
        }[wire]
        app.ask(f"Question {len(app.history)}?", **{path: more})
    [event] = app.events
    assert event.path == {RESPONSES: "text.format", GEMINI: "generationConfig.responseJsonSchema"}.get(wire, path)
    assert event.message.startswith("the response schema changed")


@every_wire
def test_a_changed_model_loses_all_that_was_billed(wire):
    app = Chat(wire).chat(2)
    app.ask("And now?", model=THINKING[wire])
    assert app.said == [("model", "the model changed")]
    assert tokens(app.misses[0]) == app.provider.requests[1].input_tokens


def test_usage_that_follows_the_end_of_a_stream_is_waited_for():
    app = Chat(CHAT).chat(2, stream=True, stream_options={"include_usage": True})
    app.ask("And now?", model="gpt-5")
    assert tokens(app.misses[0]) == app.provider.requests[1].input_tokens


def test_an_application_that_stops_reading_at_the_finish_reason_is_followed():
    app = Chat(CHAT, [("user", "Hello?")])
    stream = app.client.chat.completions.create(model="gpt-4o", messages=app.history, stream=True)
    next(chunk for chunk in stream if chunk.choices[0].finish_reason)
    app.add(("model", "Answer 0."))
    app.ask("And now?", model="gpt-5")
    stream.close()
    assert app.said == [("model", "the model changed")]


@pytest.mark.slow
@every_wire
@pytest.mark.parametrize("index", range(7))
@pytest.mark.parametrize("replies", ["distinct", "alike"])
def test_any_earlier_message_may_be_edited(wire, index, replies):
    app = (Chat(wire) if replies == "distinct" else Chat(wire, model=lambda request: "ok")).chat(4)
    app.edit(index, "model" if index % 2 else "user")
    app.chat(2, "later")
    assert app.said == [(f"{KEY[wire]}[{index}]", "a message was edited")]
    before, after = app.provider.requests[3:5]
    assert tokens(app.misses[0]) == pytest.approx(before.input_tokens - after.cached_tokens, abs=30)


@every_wire
def test_the_only_message_may_be_edited_if_its_reply_is_distinctive(wire):
    app = Chat(wire, model=lambda request: prose("The tide")).chat(1)
    app.edit(0, "user")
    app.ask("And now?")
    assert app.said == [(f"{KEY[wire]}[0]", "a message was edited")]


@every_wire
def test_a_sliding_window_and_an_inserted_message(wire):
    app = Chat(wire).chat(8)
    del app.history[:12]
    app.ask("And now?")
    app.history[2:2] = spell(wire, [("user", "By the way."), ("model", "Noted.")])
    app.ask("And then?")
    key = KEY[wire]
    assert app.said == [(f"{key}[0]", "a message was removed or moved"), (f"{key}[2]", "a message was inserted")]


@every_wire
def test_an_agent_that_masks_its_latest_result_on_every_turn(wire):
    app = Chat(wire, [("user", "Survey the berths.")], model=looks)
    app.run(1)
    for number in (1, 2, 3):
        app.run(1, number)
        app.history[2 * number] = json.loads(json.dumps(app.history[2 * number]).replace("deep and wide ", ""))
    assert app.said == [(f"{KEY[wire]}[{index}]", "a message was edited") for index in (2, 4)]


def test_a_reminder_that_is_sent_once_and_not_kept():
    app = Chat(CHAT).chat(2)
    app.add(("user", "And now?"))
    app.ask("Remember the rules.")
    del app.history[-2]
    app.ask("And then?")
    assert app.said == [("messages[5]", "a message was removed or moved")]


@pytest.mark.slow
@every_wire
@pytest.mark.parametrize("limit", [{"max_input_tokens": 900}, {"window": 900}])
def test_our_own_cut_is_named_each_time_it_moves(wire, limit):
    app = Chat(wire, **limit).chat(30)
    assert app.breaks() > 1
    assert [words for _, words in app.said] == ["sdkguard changed the request (context-overflow)"] * app.breaks()


@every_wire
def test_behind_a_cut_the_path_is_the_callers(wire):
    app = Chat(wire, talk(20), max_input_tokens=1500).chat(1)
    app.edit(4, "user")  # the model does not see this one
    app.edit(38, "user")
    app.ask("And now?")
    assert app.said == [(f"{KEY[wire]}[38]", "a message was edited")]


@every_wire
def test_report_mode_judges_what_is_really_sent(wire):
    app = Chat(wire, mode="report", max_input_tokens=400).chat(10)
    assert {event.rule for event in app.events} == {"context-overflow"}
    app.edit(4, "user")
    app.ask("And now?")
    assert app.said == [(f"{KEY[wire]}[4]", "a message was edited")]


@every_wire
@pytest.mark.parametrize("mode", ["repair", "report", "raise"])
def test_no_mode_raises_or_changes_a_byte(wire, mode):
    on, off = Chat(wire, mode=mode), Chat(wire, mode=mode, enable=[])
    for app in (on, off):
        for number in range(3):
            app.system = f"It is {number} o'clock."
            app.ask("Well?", stream=True)
    assert [each.raw for each in on.provider.requests] == [each.raw for each in off.provider.requests]
    assert (len(on.events), off.events) == (2, [])


@every_wire
@pytest.mark.parametrize("stream", [False, True])
def test_hidden_rounds_are_no_miss_and_hide_none(wire, stream):
    app = Chat(wire, model=uses_tide, tools=[tide], scope="ann").chat(3, stream=stream)
    assert (len(app.seen), app.misses) == (6, [])
    app.edit(4, "user")
    app.system = "Be brief."
    app.ask("And now?", stream=stream)
    assert [path for path, _ in app.said] == [SYSTEM[wire]]


def test_hidden_rounds_that_cannot_be_put_back_are_our_change():
    app = Chat(CHAT, model=uses_tide, tools=[tide]).chat(2)
    assert app.breaks() == 1
    assert app.said == [("messages[1]", "sdkguard changed the request (hidden-tool)")]


@every_wire
def test_a_cut_between_hidden_rounds(wire):
    def survey(port: str) -> str:
        """Surveys a port."""
        return prose(port, 250)

    script = iter([call("survey", port="Oban"), "Done."])
    app = Chat(wire, talk(4), model=lambda request: next(script), tools=[survey], max_input_tokens=1200)
    app.ask("Survey Oban.")
    assert app.breaks() == 1
    assert [words for _, words in app.said] == ["sdkguard changed the request (context-overflow)"]


@every_wire
def test_a_thinking_agent_that_only_appends_is_silent(wire):
    app = Chat(wire, [("user", "Survey the berths.")], model=lambda request: [think("Hm."), call("look")])
    app.run(5, model=THINKING[wire])
    assert (len(app.seen), app.misses) == (5, [])


@every_wire
def test_repeats_regenerations_and_branches_are_silent(wire):
    app = Chat(wire).chat(3)
    app.system = "Be brief."
    app.ask("And now?")
    app.events.clear()
    main = app.other()
    for question in ("And now?", "And now?", "Or rather?"):
        del app.history[-2:]
        app.ask(question)
    main.ask("Go on.")
    app.ask("Go on.")
    del app.history[2:]
    app.chat(2, "afresh")
    assert app.misses == []


@every_wire
def test_a_regeneration_under_another_system_prompt_is_a_miss(wire):
    app = Chat(wire).chat(3)
    del app.history[-1]
    app.system = "Be brief."
    app.ask()
    assert app.said == [(SYSTEM[wire], "the system prompt changed")]


@pytest.mark.slow
@every_wire
@pytest.mark.parametrize("differs", ["system", "opening", "second turn"])
def test_users_who_say_the_same_are_not_taken_for_each_other(wire, differs):
    app = Chat(wire, model=lambda request: "ok")
    users = [app.other() for _ in range(3)]
    for turn in range(6):
        for number, user in enumerate(users):
            user.system = f"You help user {number}." if differs == "system" else "You help."
            user.ask(f"Task {number}." if turn == {"opening": 0, "second turn": 1}.get(differs) else "continue")
    assert app.misses == []
    users[0].system = "Be brief."
    users[0].ask("continue")
    for user in users[1:]:
        user.ask("continue")
    assert [path for path, _ in app.said] == [SYSTEM[wire]]


@every_wire
def test_a_conversation_that_only_ends_alike_is_another(wire):
    app = Chat(wire, model=lambda request: "ok").chat(3)
    app.ask("continue")
    app.history = spell(wire, [*talk(3, "other"), ("user", "continue"), ("model", "ok")])
    app.ask("continue")
    assert app.misses == []


@every_wire
@pytest.mark.parametrize("examples", [[[], [], []], [[1, 2], [1, 2], [1, 2]], [[1, 2, 3], [1, 3, 4], [3, 4, 2]]])
def test_one_shot_requests_are_no_conversation(wire, examples):
    app = Chat(wire, model=lambda request: "spam")
    for number, chosen in enumerate(examples):
        app.history = spell(wire, [turn for n in chosen for turn in (("user", f"Mail {n}"), ("model", "spam"))])
        app.system = f"Sort the mail of user {number}."
        app.ask(f"New mail {number}")
    assert app.misses == []


def test_workers_share_a_conversation_but_scopes_and_accounts_do_not(tmp_path):
    url = f"sqlite:///{tmp_path}/store.db"
    app = Chat(CHAT, store=url).chat(2)
    counts = []
    for client, scope in ((app.provider.openai(), "ann"), (app.provider.openai(api_key="other"), None), (None, None)):
        worker = app.other()
        worker.client, worker.system = client or app.provider.openai(), "Be brief."
        worker.guard(enable=["cache-miss"], store=url, scope=scope)
        worker.ask("And now?")
        counts.append(len(app.misses))
    assert counts == [0, 0, 1]


def test_what_never_reaches_the_prompt_is_no_miss():
    app = Chat(CHAT).chat(2)
    first, reply, second, _ = app.history
    marked = [{"type": "text", "text": second["content"], "cache_control": {"type": "ephemeral"}}]
    app.history[:3] = dict(reversed(first.items())), {**reply, "refusal": None}, {**second, "content": marked}
    app.ask("And now?", temperature=0.2, metadata={"turn": "3"}, stream=True)
    assert app.misses == []


@pytest.mark.parametrize("wire", [RESPONSES, INTERACTIONS])
@pytest.mark.parametrize("tools", [[], [tide]])
def test_history_on_the_server_can_miss_only_by_its_tools_and_instructions(wire, tools):
    app = Chat(wire, model=uses_tide if tools else lambda request: "ok", tools=tools)
    key, previous = "previous_response_id" if wire == RESPONSES else "previous_interaction_id", {}
    for number, system in enumerate(("Be brief.", "Be brief.", "Be brief.", "Be kind.", "Be kind.")):
        billed = app.provider.requests[-1].input_tokens if number == 3 else 0
        previous = {key: send(app.client, wire, prose(number), **{SYSTEM[wire]: system}, **previous).id}
        if billed:
            assert billed / 2 < tokens(app.misses[0]) <= billed
    assert [path for path, _ in app.said] == [SYSTEM[wire]]


def test_a_system_prompt_that_a_repair_moves_is_still_the_callers_change():
    def as_message(request):
        request.prepend(request.wire.user(request.get("instructions")))
        request.remove("instructions")

    app = Chat(RESPONSES, rules=[as_message])
    for app.system in ("Be brief.", "Be kind."):
        app.ask("Well?")
    assert [path for path, _ in app.said] == ["instructions"]


def test_a_refused_request_is_not_compared():
    script = iter(["One.", error(401), "Two."])
    app = Chat(CHAT, model=lambda request: next(script)).chat(1)
    app.system = "Be brief."
    with pytest.raises(Exception, match="Simulated"):
        app.ask("And now?")
    app.system = None
    app.ask()
    assert app.misses == []


def test_a_count_neither_reports_nor_stores():
    store = Store()
    app = Chat(GEMINI, store=store).chat(2)
    held = dict(store.held)
    app.edit(0, "user")
    app.client.models.count_tokens(model="gemini-2.5-flash", contents=app.history)
    assert (app.misses, store.held) == ([], held)


@every_wire
@pytest.mark.parametrize("stream", [False, True])
def test_it_costs_two_round_trips_a_call_and_none_when_off(wire, stream):
    on, off = Store(), Store()
    for store, enable in ((on, ["cache-miss"]), (off, [])):
        Chat(wire, model=uses_tide, tools=[tide], store=store, enable=enable).chat(3, stream=stream)
    assert on.trips == off.trips + 2 * 3
    assert not any(key.startswith("prompt:") for key in off.held)


@pytest.mark.slow
@pytest.mark.parametrize("wire", [CHAT, RESPONSES])
@pytest.mark.parametrize("habit", ["appends", "rewrites replies", "asks aside"])
def test_a_long_conversation_keeps_one_record(wire, habit):
    store = Store()
    app = Chat(wire, talk(150), store=store)
    for number in range(12):
        app.ask(f"Question {number}?")
        if habit == "rewrites replies":
            app.edit(-1, "model", f"Reply {number}.")
        elif habit == "asks aside":
            del app.history[-2:]
    assert app.misses == []
    assert 1 <= sum(len(value) > 1000 for value in store.held.values()) <= 3


@every_wire
def test_no_text_is_stored_or_reported(wire):
    store = Store()
    app = Chat(wire, model=lambda request: "zebra " * 30, store=store)
    for number in range(3):
        app.system, app.tools = f"zebra {number}", [tool(f"zebra{number // 2}", "zebra")]
        app.ask("zebra?")
    assert len(app.misses) == 2
    assert "zebra" not in repr([store.held, app.events])


def test_a_dead_store_costs_an_event():
    store = Store()
    store.put = None
    app = Chat(CHAT, store=store)
    assert app.ask("Well?") == "Answer 0."
    assert [event.rule for event in app.events] == ["store-error"]


@pytest.mark.parametrize("part", ["prompt_of", "Ledger", "first_change"])
@pytest.mark.parametrize("stream", [False, True])
def test_a_bug_costs_an_event(part, stream, failing_open, monkeypatch):
    app = Chat(CHAT).chat(1)
    monkeypatch.setattr(f"sdkguard.flow.cache_watch.{part}", None)
    app.add(("user", "And now?"))
    assert app.send(stream=stream, model="gpt-5") == "Answer 1."
    assert [event.rule for event in app.events] == ["guard-error"]


def test_a_users_own_rule_may_have_the_name():
    def cache_miss(request):
        request.set("temperature", 0)

    provider = Provider()
    client = sdkguard.wrap(provider.openai(), rules=[cache_miss], store=MemoryStore())
    assert text_of(CHAT, send(client, CHAT, spell(CHAT, [("user", "Well?")]))) == "ok"
    assert provider.requests[0].body["temperature"] == 0
