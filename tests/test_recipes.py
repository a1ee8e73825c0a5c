"""The code of docs/recipes.md, driven through real clients. Each trap is shown by taking its cure out of that code."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from functools import wraps
from pathlib import Path
from types import SimpleNamespace

import openai
import pytest
import redis
from redis_server import redis_server  # noqa: F401

import sdkguard
from sdkguard.testing import Provider, call, cut_off, disconnect, error, keep_alive, stream_error, think

PAGE = Path(__file__).parents[1] / "docs" / "recipes.md"
GEMINI = "gemini-3-flash-preview"
SCHEMA = {"type": "object", "properties": {"port": {"type": "string"}}, "required": ["port"]}
TIDE = call("tide", port="Oban")
STALL = keep_alive(60)


def page(changes=None, model="gpt-4o"):
    """The page's names, with the parts that it leaves to the reader. `ran` lists the arguments of each tool run."""
    code = "\n".join(re.findall(r"^```python\n(.*?)^```", PAGE.read_text(), re.MULTILINE | re.DOTALL))
    for old, new in (changes or {}).items():
        assert code.count(old) == 1, old
        code = code.replace(old, new)
    tool = {"name": "tide", "parameters": SCHEMA | {"additionalProperties": False}, "strict": True}
    names = {"MODEL": model, "TOOLS": [{"type": "function", "function": tool}], "ran": []}

    async def run_tool(name, arguments):
        names["ran"].append(arguments)
        if "Slow" in arguments:
            await asyncio.Event().wait()
        return "06:42"

    names["run_tool"] = run_tool
    exec(compile(code, PAGE, "exec"), names)
    return SimpleNamespace(**names)


def user(text):
    return {"role": "user", "content": text}


def assistant(text):
    return {"role": "assistant", "content": text}


def roles(history):
    return [message["role"] for message in history]


def signatures(exchange):
    calls = [each for message in exchange.body["messages"] for each in message.get("tool_calls", ())]
    return [each.get("extra_content", {}).get("google", {}).get("thought_signature") for each in calls]


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.002)


class Browser:
    """One request, made as an ASGI server would. With `stuck`, it reads one piece and leaves the sender waiting."""

    def __init__(self, worker, text, name="ann", stuck=False):
        self.text, self._stuck, self._incoming = "", stuck, asyncio.Queue()
        self._incoming.put_nowait({"type": "http.request", "body": json.dumps({"text": text}).encode()})
        scope = {"type": "http", "method": "POST", "path": "/chat", "query_string": b""}
        scope |= {"headers": [(b"content-type", b"application/json")], "state": worker.state | {"user": name}}
        self.task = asyncio.create_task(worker.app(scope, self._incoming.get, self._send))

    async def _send(self, message):
        self.text += message.get("body", b"").decode()
        if self._stuck and self.text:
            await asyncio.Event().wait()

    def press_stop(self):
        self._incoming.put_nowait({"type": "http.disconnect"})

    async def read(self):
        await asyncio.wait_for(self.task, 30)
        return self.text

    async def stop_when(self, condition):
        await until(condition)
        self.press_stop()
        await self.read()


@pytest.fixture
def site(redis_server, monkeypatch):  # noqa: F811
    """Starts workers that have only Redis and the provider in common."""
    monkeypatch.setenv("REDIS_URL", redis_server.url)
    provider = Provider()
    clients = {host: [provider.openai(host, aio=True) for _ in range(2)] for host in ("openai", "google")}

    @asynccontextmanager
    async def worker(host="openai", changes=None):
        sdkguard.reset()
        monkeypatch.setattr(openai, "AsyncOpenAI", clients[host].pop().with_options)
        recipe = page(changes, GEMINI if host == "google" else "gpt-4o")
        async with recipe.lifespan(recipe.app) as recipe.state:
            yield recipe

    with redis.Redis.from_url(redis_server.url) as db:
        yield SimpleNamespace(provider=provider, worker=worker, saved=lambda: json.loads(db.get("chat:ann") or "[]"))


def run(test):
    """Makes a plain test of a coroutine function."""

    @wraps(test)
    def plain(*args, **kwargs):
        asyncio.run(test(*args, **kwargs))

    return plain


class TestBackend:
    @pytest.mark.parametrize("stuck", [False, True])
    @run
    async def test_stop_in_text_saves_what_was_shown_and_hangs_up(self, site, stuck):
        site.provider.script = [["High water is at", STALL], "At six."]
        async with site.worker() as worker:
            browser = Browser(worker, "When?", stuck=stuck)
            await browser.stop_when(lambda: browser.text)
            assert site.saved() == [user("When?"), assistant(browser.text)]
            assert site.provider.requests[0].closed
            assert await Browser(worker, "Go on.").read() == "At six."

    @pytest.mark.parametrize(
        ("changes", "stuck"),
        [
            ({"import aclosing,": "import nullcontext as aclosing,"}, True),
            ({"import os": "import asyncio, os", "append(reply)": "append(await asyncio.sleep(0, reply))"}, False),
        ],
        ids=["nothing closes the generator", "the generator awaits the save"],
    )
    @run
    async def test_cleaning_up_in_the_generator_loses_the_text(self, site, changes, stuck):
        site.provider.script = [["High water is at", STALL]]
        async with site.worker(changes=changes) as worker:
            browser = Browser(worker, "When?", stuck=stuck)
            await browser.stop_when(lambda: browser.text)
            assert site.saved() == [user("When?")]

    @pytest.mark.parametrize("host", ["openai", "google"])
    @pytest.mark.parametrize("opening", [[], ["Let me look."]])
    @run
    async def test_stop_in_a_call_neither_saves_nor_runs_it(self, site, host, opening):
        site.provider.script = [[*opening, TIDE, TIDE, cut_off(), STALL], "Yes."]
        async with site.worker(host) as worker:
            browser, log = Browser(worker, "When?"), site.provider.requests
            await browser.stop_when(lambda: log and b"keep-alive" in log[0].chunks[log[0].chunks_read - 1])
            assert site.saved() == [user("When?"), *map(assistant, opening)]
            assert log[0].closed
            assert await Browser(worker, "There?").read() == "Yes."
            assert worker.ran == []

    @pytest.mark.parametrize("mode", ["on", "off"])
    @pytest.mark.parametrize("ending", [[], [disconnect()], [disconnect(clean=True)]])
    @run
    async def test_a_call_that_the_provider_cut_off_is_not_run(self, site, ending, mode, monkeypatch):
        if mode == "off":
            monkeypatch.setenv("SDKGUARD", "off")
        site.provider.script = [["Let me look.", TIDE, cut_off(), *ending]]
        async with site.worker() as worker:
            await asyncio.gather(Browser(worker, "When?").read(), return_exceptions=True)
        assert (worker.ran, site.saved()) == ([], [user("When?"), assistant("Let me look.")])

    @run
    async def test_without_the_finish_reason_half_the_arguments_are_run(self, site, monkeypatch):
        monkeypatch.setenv("SDKGUARD", "off")
        site.provider.script = [[TIDE, cut_off(), disconnect(clean=True)]]
        async with site.worker(changes={' or choice.finish_reason not in ("tool_calls", "stop")': ""}) as worker:
            await Browser(worker, "When?").read()
        assert worker.ran == ['{"port"']

    @pytest.mark.parametrize("shared", [True, False])
    @run
    async def test_another_worker_goes_on_after_a_stop_in_a_tool(self, site, shared):
        site.provider.script = [[TIDE, call("tide", port="Slow")], "Only Oban is known."]
        changes = {} if shared else {", store=url": ""}
        async with site.worker("google", changes) as first:
            await Browser(first, "When?").stop_when(lambda: len(first.ran) == 2)
        assert roles(site.saved()) == ["user", "assistant", "tool"]
        async with site.worker("google", changes) as second:
            assert await Browser(second, "Well?").read() == "Only Oban is known."
        issued, sent = site.provider.requests
        assert second.ran == []
        assert sent.body["messages"][3]["content"].startswith("No result was recorded")
        assert signatures(sent) == [issued.signatures[0] if shared else None, None]

    @pytest.mark.parametrize("locked", [True, False])
    @run
    async def test_a_turn_that_overtakes_the_stop_waits_for_the_save(self, site, locked):
        site.provider.script = [["High", STALL], "At six."]
        changes = {} if locked else {'f"lock:{user}"': 'f"lock:{text}"'}
        async with site.worker(changes=changes) as first, site.worker(changes=changes) as second:
            stopped = Browser(first, "When?")
            await until(lambda: stopped.text)
            attempts = []
            send = second.state["db"].execute_command
            second.state["db"].execute_command = lambda *args, **kw: attempts.append(args) or send(*args, **kw)
            following = Browser(second, "Go on.")
            await stopped.stop_when(lambda: len(attempts) > 2)
            await following.read()
        whole = [user("When?"), assistant("High"), user("Go on."), assistant("At six.")]
        assert (site.saved() == whole) == locked

    @pytest.mark.parametrize("scoped", [True, False])
    @run
    async def test_users_with_the_same_words_get_their_own_signatures(self, site, scoped):
        same = TIDE.with_options(id="call_0")
        site.provider.script = lambda request: "ok" if request.results else same
        too_early = {
            "scope=user": "scope=None",
            "pieces=Depends(answer)):\n": "request: Request, pieces=Depends(answer)):\n",
            "return Streaming": "with sdkguard.using(scope=request.state.user): return Streaming",
        }
        async with site.worker("google", {} if scoped else too_early) as worker:
            for name in ("ann", "bob"):
                await Browser(worker, "When?", name).read()
            await asyncio.gather(*(Browser(worker, f"I am {name}.", name).read() for name in ("ann", "bob")))
        log = site.provider.requests
        later = sorted(log[4:], key=lambda exchange: exchange.body["messages"][-1]["content"])
        assert ([signatures(each) for each in later] == [log[0].signatures, log[2].signatures]) == scoped


def route(provider, host="openai", model="gpt-4o", **options):
    return sdkguard.wrap(provider.openai(host, aio=True), **options), model


async def ask(recipe, routes, history):
    return "".join([piece async for piece in recipe.turn_with_fallback(routes, history)])


OVERLOAD = stream_error("Overloaded.", code="server_is_overloaded", status=503)


class TestFallback:
    @pytest.mark.parametrize(
        "failure",
        [
            *(error(status, "Not now.") for status in (408, 429, 500, 503, 529)),
            OVERLOAD,
            [think("Hm."), OVERLOAD],
            [TIDE, cut_off(), disconnect(clean=True)],
            disconnect(clean=True),
            disconnect(),
            STALL,
        ],
    )
    @run
    async def test_a_failure_before_any_text_goes_to_the_next_provider(self, failure):
        on_httpx = any(base.__module__ == "httpx" for base in openai.DefaultHttpxClient.__mro__)
        also_caught = {"import os": "import httpx, os", "openai.APIError": "(openai.APIError, httpx.TransportError)"}
        recipe, history = page(also_caught if on_httpx else {}), [user("When?")]
        client, model = route(Provider(lambda request: failure), "openrouter")
        routes = [(client.with_options(timeout=0.05) if failure is STALL else client, model), route(Provider(["Six."]))]
        assert await ask(recipe, routes, history) == "Six."
        assert (history, recipe.ran) == ([user("When?"), assistant("Six.")], [])

    @pytest.mark.parametrize(
        "failure",
        [error(401, "Incorrect API key provided."), error(400, "Flagged.", code="content_filter"), ["High", OVERLOAD]],
    )
    @run
    async def test_other_errors_and_those_after_text_are_raised(self, failure):
        spare = Provider()
        with pytest.raises(openai.APIStatusError):
            await ask(page(), [route(Provider(lambda request: failure)), route(spare)], [user("When?")])
        assert spare.requests == []

    @run
    async def test_without_that_check_two_answers_are_glued(self):
        routes = [route(Provider([["High", OVERLOAD]])), route(Provider(["At six."]))]
        assert await ask(page({"shown or ": ""}), routes, [user("When?")]) == "HighAt six."

    @run
    async def test_the_last_error_is_raised(self):
        with pytest.raises(openai.RateLimitError):
            await ask(page(), [route(Provider([OVERLOAD])), route(Provider([error(429, "Wait.")]))], [user("When?")])

    @pytest.mark.parametrize(
        ("host", "model"), [("openai", "gpt-4o"), ("mistral", "mistral-large"), ("deepseek", "deepseek-v4-pro")]
    )
    @run
    async def test_one_history_goes_to_another_provider_and_back_within_a_turn(self, host, model):
        gemini = Provider([TIDE, OVERLOAD, "Both at six."])
        other = Provider([call("tide", port="Wick"), OVERLOAD])
        recipe, history = page(), [user("When?")]
        first = route(gemini, "google", GEMINI)
        assert await ask(recipe, [first, route(other, host, model), first], history) == "Both at six."
        assert [json.loads(arguments)["port"] for arguments in recipe.ran] == ["Oban", "Wick"]
        assert signatures(gemini.requests[-1])[0] == gemini.requests[0].signatures[0]
        assert all(signatures(each) in ([None], [None, None]) for each in other.requests)

    @run
    async def test_a_history_of_whole_messages_can_switch_too(self):
        provider, history = Provider(lambda request: TIDE), [user("When?")]
        hosts = [("google", GEMINI), ("deepseek", "deepseek-v4-pro"), ("groq", "llama-3.3"), ("mistral", "mistral")]
        for host, model in [*hosts, ("openai", "gpt-4o"), hosts[0]]:
            client, _ = route(provider, host)
            reply = await client.chat.completions.create(model=model, messages=history, tools=page().TOOLS)
            message = reply.choices[0].message
            history += [message.to_dict(), {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": "6"}]
        assert signatures(provider.requests[-1])[0] == provider.requests[0].signatures[0]

    @pytest.mark.parametrize(("disable", "answer"), [(["context-overflow"], "large"), ([], "small")])
    @run
    async def test_an_overflow_reaches_the_larger_model_only_if_it_is_not_cured(self, disable, answer):
        routes = [route(Provider(["small"], window=1000), disable=disable), route(Provider(["large"]))]
        assert await ask(page(), routes, long_history(40)) == answer


def long_history(days):
    log = [make(f"Day {day}: " + "calm sea " * 20) for day in range(days) for make in (assistant, user)]
    return [user("Keep the harbour log."), *log]


def interrupted():
    made = {"id": "call_1", "type": "function", "function": {"name": "tide", "arguments": "{}"}}
    return [user("When?"), {"role": "assistant", "tool_calls": [made]}, user("There?")]


class TestSaving:
    def test_a_mended_history_suits_a_bare_client_and_takes_the_late_result(self):
        mended, client = page().mended, Provider().openai()
        with pytest.raises(openai.BadRequestError):
            client.chat.completions.create(model="gpt-4o", messages=interrupted())
        saved = mended(interrupted())
        client.chat.completions.create(model="gpt-4o", messages=saved)
        assert mended(saved) is saved
        late = {"role": "tool", "tool_call_id": "call_1", "content": "06:42"}
        assert mended([*saved, late]) == [*saved[:2], late, saved[3]]

    @pytest.mark.parametrize("neutral", [True, False])
    def test_the_default_host_would_rewrite_ids(self, neutral):
        history = interrupted()
        history[1]["tool_calls"] *= 2
        saved = page({} if neutral else {', host="any"': ""}).mended(history)
        assert (saved[1] == history[1]) == neutral

    def test_a_repair_that_loses_something_is_not_saved(self):
        history = [{"role": "tool", "tool_call_id": "call_7", "content": "06:42"}, user("Well?")]
        assert page().mended(history) is history
        assert page({"any(event.lossy for event in fixed.events)": "False"}).mended(history) == history[1:]

    def test_the_request_as_sent_lacks_what_was_cut(self):
        client, history = sdkguard.wrap(Provider(window=1000).openai()), long_history(40)
        with sdkguard.capture(bodies=True) as events:
            client.chat.completions.create(model="gpt-4o", messages=history)
        assert history[1] not in events[-1].after["messages"]
        assert page().mended(history) is history


class Truncating(Provider):
    """Cuts as Ollama does: the oldest messages, then the start of the last. Usage counts what is left."""

    def __init__(self, context):
        super().__init__()
        self.context, self.cuts = context, 0

    def _handle(self, method, url, headers, raw):
        body = json.loads(raw)
        messages, cut = body["messages"], False
        while Provider()._handle(method, url, headers, json.dumps(body).encode()).input_tokens > self.context:
            cut = True
            if len(messages) > 1:
                del messages[0]
            else:
                messages[0]["content"] = messages[0]["content"][len(messages[0]["content"]) // 2 :]
        self.cuts += cut
        return super()._handle(method, url, headers, json.dumps(body).encode())


class TestSilentTruncation:
    @pytest.mark.parametrize("budget", [True, False])
    def test_only_a_budget_keeps_the_task(self, budget):
        server = Truncating(1000)
        recipe = page({} if budget else {", max_input_tokens=window * 3 // 4": ""})
        client = recipe.guard_local(server.openai("ollama"), "llama3", 1000)
        with sdkguard.capture() as events:
            for days in range(20):
                client.chat.completions.create(model="llama3", messages=long_history(days))
        kept = server.requests[-1].body["messages"][0]["content"].startswith("Keep the harbour log.")
        assert (kept, server.cuts == 0, bool(events)) == (budget,) * 3

    @pytest.mark.parametrize("context", [200, 500, 850])
    def test_a_smaller_window_is_noticed(self, context):
        with pytest.raises(RuntimeError, match="its window is under 1000"):
            page().guard_local(Truncating(context).openai("ollama"), "llama3", 1000)

    @pytest.mark.parametrize("words", [600, 20_000])
    def test_one_oversized_message_does_not_spoil_later_turns(self, words):
        server = Truncating(1000)
        client = page().guard_local(server.openai("ollama"), "llama3", 1000)
        history = [*long_history(3), assistant("ok"), user("rough sea " * words)]
        for day in range(30):
            client.chat.completions.create(model="llama3", messages=history)
            history += [assistant("ok"), user(f"Day {day}: " + "calm sea " * 20)]
        assert server.cuts == 1


class TestOwnTests:
    def test_the_example_passes_and_needs_its_mode(self, sdkguard_provider):
        page().test_an_orphaned_result_is_caught(sdkguard_provider)
        with pytest.raises(pytest.fail.Exception, match="DID NOT RAISE"):
            page({', mode="raise"': ""}).test_an_orphaned_result_is_caught(sdkguard_provider)

    @pytest.mark.parametrize("reset", [True, False])
    def test_without_reset_one_test_changes_the_next(self, reset):
        provider = Provider(refuse=["developer-role"])
        for _ in range(2):
            client = sdkguard.wrap(provider.openai())
            client.chat.completions.create(model="gpt-4o", messages=[{"role": "developer", "content": "Hi"}, user("?")])
            if reset:
                sdkguard.reset()
        assert [each.status for each in provider.requests] == ([400, 200, 400, 200] if reset else [400, 200, 200])
