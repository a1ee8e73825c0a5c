"""Random Responses histories with every kind of item, judged by the simulated provider.

`SDKGUARD_SEEDS=2000` runs more of them than the few that the suite has time for.
"""

import copy
import os
import random
from itertools import count

import openai
import pytest
from items import made as m
from items.made import CONTAINER, text, types, user

import sdkguard
from sdkguard.testing import Provider

SEEDS = int(os.environ.get("SDKGUARD_SEEDS", "0"))
TOOLS = [m.function(), {"type": "namespace", "name": "port", "description": "Port.", "tools": [m.function("berth")]}]
PAIRING_RULES = {
    *("call-without-result", "result-without-call", "duplicate-result", "result-not-adjacent", "result-mismatch"),
    *("unpaired-item", "caller-mismatch", "reasoning-without-follower", "missing-namespace", "unknown-refusal"),
}
PREFIXES = {"message": "msg", "function_call": "fc", "custom_tool_call": "ctc"}
LOSABLE = ("id", "status", "caller", "namespace", "execution", "environment", "call_id")


def seeds(usual):
    return pytest.mark.parametrize("seed", range(SEEDS or usual))


class Story:
    """Writes a valid history. `ends` has each length at which the application would send it."""

    def __init__(self, seed, turns=3, sizes=(0, 1, 3), screenshots=True):
        self.random, self.sizes, self.numbers = random.Random(seed), sizes, count()
        self.items, self.ends, self.loaded, self.screenshots = [], [], [], screenshots
        if self.random.random() < 0.3:
            self.items.append({"role": "developer", "content": "Be brief."})
        for _ in range(turns):
            self.turn()
        self.send(user(self.said()))

    def id(self, prefix):
        return f"{prefix}_{next(self.numbers)}"

    def said(self):
        return text(self.random.choice(self.sizes), self.id("note"))

    def send(self, *items):
        self.items += items
        self.ends.append(len(self.items))

    def reply(self, *items):
        if self.random.random() < 0.5:
            self.items.append(m.reasoning(next(self.numbers)))
        self.items += [{"id": self.id(PREFIXES.get(item["type"], "item")), **item} for item in items]

    def turn(self):
        if self.random.random() < 0.4:
            self.items.append(self.note())
        self.send(user(self.said()))
        for _ in range(self.random.randrange(3)):
            self.random.choice([self.calls, self.calls, self.calls, self.hosted, self.approval, self.program])()
        self.reply(m.message(self.said()))

    def note(self):
        return self.random.choice(
            [
                m.update(reasoning={"effort": self.random.choice(["low", "high"])}),
                m.update(tools={"add": [{"definition": m.function(self.id("added"))}]}),
                m.additional(m.function(self.id("extra"))),
                {"type": "compaction", "id": self.id("cmp"), "encrypted_content": self.id("sealed")},
                {"type": "mcp_list_tools", "id": self.id("mcpl"), "server_label": "port", "tools": []},
                {"type": "current_time_reminder", "current_time": self.id("time")},
                {"type": "agent_message", "author": "a", "recipient": "b", "content": [{"text": self.said()}]},
            ]
        )

    def pair(self):
        id, said, tool = self.id("call"), self.said(), self.id("loaded")
        name = self.random.choice(self.loaded or ["ferry"])
        custom = {"type": "custom_tool_call", "call_id": id, "name": "sql", "input": "select"}
        pairs = [
            (m.call(id), m.output(id, said)),
            (m.call(id, "berth", namespace="port"), m.output(id, said)),
            (m.call(id, name, **({"namespace": name} if self.loaded else {})), m.output(id, said)),
            (custom, m.output(id, said, type="custom_tool_call_output")),
            (m.shell(id), m.shell_output(id, said)),
            (m.local_shell(id), m.output(id, said, type="local_shell_call_output")),
            (m.patch(id), m.patch_output(id, said)),
            (m.search(id), m.found(id, m.function(tool))),
            (m.video(id), m.output(id, "3 s", type="video_metadata_call_output", execution="client")),
            (m.computer(id), m.screenshot(id)),
        ]
        return self.random.choice(pairs if self.screenshots else pairs[:-1])

    def calls(self):
        calls, results = zip(*(self.pair() for _ in range(self.random.choice([1, 1, 2, 3]))), strict=True)
        self.reply(*calls)
        self.send(*self.random.sample(results, len(results)))
        self.loaded += [tool["name"] for result in results for tool in result.get("tools", ())]

    def hosted(self):
        id, said = self.id("call"), self.said()
        groups = [
            [m.shell(id, environment=CONTAINER), m.shell_output(id, said)],
            [m.search(id, "server"), m.found(id, execution="server")],
            [{"type": "clock_call", "call_id": id}, m.output(id, "noon", type="clock_call_output")],
            [m.mcp_call(self.id("mcp"), said)],
            [{"type": "web_search_call", "status": "completed", "action": {"type": "search", "query": id}}],
            [{"type": "file_search_call", "status": "completed", "queries": [id], "results": [{"text": said}]}],
            [{"type": "code_interpreter_call", "status": "completed", "outputs": [{"type": "logs", "logs": said}]}],
        ]
        self.reply(*self.random.choice(groups))

    def approval(self):
        id = self.id("mcpr")
        self.reply(m.approval_request(id))
        self.send(m.approval(id))
        self.reply(m.mcp_call(self.id("mcp"), self.said(), approval_request_id=id))

    def program(self):
        run = self.id("run")
        caller, opening = {"type": "program", "caller_id": run}, [m.program(run)]
        for _ in range(self.random.randint(1, 2)):
            id = self.id("call")
            self.reply(*opening, m.call(id, caller=caller))
            self.send(m.output(id, self.said(), caller=caller))
            opening = []
        self.items.append(m.program_output(run, self.said()))


class App:
    def __init__(self, window=None, **options):
        # The reasoning here was not issued by this provider.
        self.provider, self.events = Provider(window=window, accept=["invalid-encrypted-content"]), []
        self.client = sdkguard.wrap(self.provider.openai(), on_event=self.events.append, **options)

    def accepted(self, history):
        """The history that the provider took. Its exchanges and the events are those of this call alone."""
        self.events.clear()
        self.provider.requests.clear()
        before = copy.deepcopy(history)
        try:
            self.client.responses.create(model="gpt-5.5", input="-", extra_body={"input": history, "tools": TOOLS})
        finally:
            assert history == before
        return self.provider.requests[-1].body["input"]

    @property
    def rules(self):
        return {event.rule for event in self.events}


def dropped(items, at, random):
    return items[:at] + items[at + 1 :]


def doubled(items, at, random):
    to = random.choice([at, random.randint(at, len(items))])
    return [*items[:to], dict(items[at]), *items[to:]]


def moved(items, at, random):
    rest, to = dropped(items, at, random), max(at + random.choice([-3, -2, -1, 1, 2, 3]), 0)
    return [*rest[:to], items[at], *rest[to:]]


def trimmed(items, at, random):
    return items[at:]


def stripped(items, at, random):
    """A call keeps the id by which it is answered."""
    kind = items[at].get("type", "")
    needed = "id" if kind == "mcp_approval_request" else None if kind.endswith("_output") else "call_id"
    lost = random.choice([key for key in LOSABLE if key in items[at] and key != needed] or [None])
    return [*items[:at], {key: value for key, value in items[at].items() if key != lost}, *items[at + 1 :]]


DAMAGES = [dropped, doubled, moved, trimmed, stripped]


def damaged(seed, damage):
    story = Story(seed, turns=2)
    return damage(story.items, story.random.randrange(len(story.items) - 1), story.random)


def check_repair(history):
    try:
        sent = App().accepted(history)
    except openai.BadRequestError as error:
        pytest.fail(f"{error.body['message']} {types(history)}", pytrace=False)
    again = App()
    assert again.accepted(sent) == sent and not again.events


def check_cut(app, history):
    sent = app.accepted(history)
    assert not app.rules & PAIRING_RULES
    assert {each.rule for each in app.provider.requests} <= {None, "context-overflow"}
    assert [item for item in history if item.get("role") == "user"][-1] in sent
    return sent


@seeds(8)
def test_a_valid_history_goes_out_untouched(seed):
    story, app = Story(seed), App()
    for end in story.ends:
        assert app.accepted(story.items[:end]) == story.items[:end]
        assert len(app.provider.requests) == 1 and not app.events


@pytest.mark.slow
@pytest.mark.parametrize("damage", DAMAGES)
@seeds(8)
def test_a_damaged_history_is_accepted_and_then_left_alone(seed, damage):
    check_repair(damaged(seed, damage))


@seeds(8)
def test_any_budget_leaves_a_valid_history(seed):
    story = Story(seed, turns=6, sizes=(0, 3, 30, 300))
    for budget in (1, *(round(2 ** story.random.uniform(7, 14)) for _ in range(4))):
        check_cut(App(max_input_tokens=budget), story.items[: story.random.choice(story.ends)])


@pytest.mark.slow
@pytest.mark.parametrize("limit", ["max_input_tokens", "window"])
@seeds(3)
def test_a_growing_history_keeps_its_limit_and_its_prefix(seed, limit):
    """No message here is too large by itself, so the limit can always be kept. A screenshot's size is only a guess."""
    story = Story(seed, turns=10, sizes=(0, 3, 20, 60), screenshots=False)
    most = story.random.randint(2000, 4000)
    app, before, cuts = App(**{limit: most}), [], 0
    for end in story.ends:
        sent = check_cut(app, story.items[:end])
        assert app.provider.requests[-1].input_tokens <= most
        if sent[: len(before)] != before:
            cuts += 1
        before = sent
    assert cuts <= len(story.ends) / 3


@pytest.mark.parametrize("step", ["calls", "approval", "program"])
@seeds(1)
def test_a_long_task_is_cut_between_its_rounds(seed, step):
    story = Story(seed, turns=0, sizes=(3, 20), screenshots=False)
    while len(story.ends) < 150:
        getattr(story, step)()
    check_cut(App(window=4000), story.items[: story.ends[-1]])


def test_a_setting_on_every_turn_leaves_the_prefix_stable():
    app, history, before, cuts = App(max_input_tokens=1500), [], [], 0
    for turn in range(40):
        history += [m.update(reasoning={"effort": ("low", "high")[turn % 2]}), user(text(4, f"question {turn}"))]
        sent = check_cut(app, history)
        cuts += sent[: len(before)] != before
        before = sent
        history.append(m.message(text(4, f"answer {turn}")))
    assert cuts <= 12


@pytest.mark.parametrize("pair", [(m.computer(), m.screenshot()), (m.program(), m.program_output())])
def test_a_result_that_cannot_be_made_up_may_stand_before_its_call(pair):
    check_repair([user(), *reversed(pair), user()])
