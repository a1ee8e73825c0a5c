"""New conversations without end, each of which needs the guard. Whatever is kept for one must be let go again."""

import gc
import sys
from collections import Counter

from tqdm import trange

import sdkguard
from sdkguard.state.stores import MemoryStore
from sdkguard.testing import Provider, call

GEMINI = "gemini-3-flash-preview"
MOST_GROWTH = 1.02


def tide() -> str:
    """Look up high water."""
    return "06:42"


def model(request):
    return "Done." if request.answered or not request.tools else call(request.tools[0])


def dropped_signature(clients, question):
    contents = [{"role": "user", "parts": [{"text": question}]}]
    ask, config = clients["google"].models, {"tools": [{"function_declarations": [{"name": "look"}]}]}
    [made] = ask.generate_content(model=GEMINI, contents=contents, config=config).function_calls
    contents.append({"role": "model", "parts": [{"function_call": made}]})
    contents.append({"role": "user", "parts": [{"function_response": {"id": made.id, "name": "look", "response": {}}}]})
    list(ask.generate_content_stream(model=GEMINI, contents=contents, config=config))
    return 2


def hidden_tool(clients, question):
    with sdkguard.using(tools=[tide], scope=question):
        list(clients["openai"].responses.create(model="gpt-5", input=question, stream=True))
    return 1


def abandoned_stream(clients, question):
    messages = [{"role": "user", "content": question}, {"role": "tool", "tool_call_id": "c", "content": "06:42"}]
    with clients["openai"].chat.completions.create(model="gpt-4o", messages=messages, stream=True) as stream:
        next(stream)
    return 1


def cut(clients, question):
    messages = [{"role": role, "content": question * 20} for role in ["user", "assistant"] * 3 + ["user"]]
    with sdkguard.using(max_input_tokens=600):
        clients["openai"].chat.completions.create(model="gpt-4o", messages=messages)
    return 1


def _resident_mib():
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS")) / 1024


def run(calls):
    provider, events = Provider(model, log=False), Counter()
    # A small store is full early on, so that any later growth is a leak.
    options = {"store": MemoryStore(4 * 2**20), "on_event": lambda event: events.update([event.rule])}
    clients = {name: sdkguard.wrap(getattr(provider, name)(), **options) for name in ("openai", "google")}
    kinds, done, rows = (dropped_signature, hidden_tool, abandoned_stream, cut), 0, []
    for step in trange(1, 101, desc="soak", unit="%", disable=None):
        while done < calls * step / 100:
            done += sum(kind(clients, f"When is high water at berth {done}? ") for kind in kinds)
        if step % 20 == 0:
            gc.collect()
            rows.append((done, _resident_mib() if sys.platform == "linux" else float("nan"), sys.getallocatedblocks()))
    print("| Calls | Resident MiB | Python's allocated blocks |\n|---|---|---|")
    print(*(f"| {done:,} | {mib:.1f} | {blocks:,} |" for done, mib, blocks in rows), sep="\n")
    print(f"\nEvents: {dict(events)}\n")
    return rows[-1][2] <= rows[2][2] * MOST_GROWTH and not any(rule.endswith("-error") for rule in events)
