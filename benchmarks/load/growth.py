"""A guarded call on a request and on one ten times as large, against a host that answers at once."""

import base64
import gc
import importlib
import json
import random
import time
import tracemalloc

import openai
from tqdm import tqdm

import sdkguard
from sdkguard.state.stores import MemoryStore

MOST_RATIO = 15
REPLY = {"id": "c", "choices": [{"index": 0, "message": {"role": "assistant", "content": "ok"}}]}


def history(count, lost=0):
    """An agent's run, in which every `lost`-th result is missing."""
    messages = [{"role": "user", "content": "Survey the berths."}]
    for n in range(count // 2):
        function = {"name": "look", "arguments": json.dumps({"berth": n})}
        messages.append(
            {"role": "assistant", "tool_calls": [{"id": f"c{n}", "type": "function", "function": function}]}
        )
        if not lost or n % lost:
            messages.append({"role": "tool", "tool_call_id": f"c{n}", "content": f"Berth {n} is deep and wide. " * 6})
    return messages


def images(megabytes):
    rng, messages = random.Random(0), []
    for _ in range(megabytes):
        url = "data:image/png;base64," + base64.b64encode(rng.randbytes(750_000)).decode()
        messages.append({"role": "user", "content": [{"type": "image_url", "image_url": {"url": url}}]})
        messages.append({"role": "assistant", "content": "A harbour."})
    return messages + history(4, lost=2)


CASES = {
    "10,000 → 100,000 messages, valid": (history, 10_000, {}),
    "the same, every tenth result lost": (lambda count: history(count, lost=10), 10_000, {}),
    "the same, valid, cut to 32,000 tokens": (history, 10_000, {"max_input_tokens": 32_000}),
    "2 → 20 MB of images, one result lost": (images, 2, {"max_input_tokens": 1_000_000}),
}


def _client():
    roots = (base.__module__.partition(".")[0] for base in openai.DefaultHttpxClient.__mro__)
    http = importlib.import_module(next(root for root in roots if root.startswith("httpx")))
    transport = http.MockTransport(lambda request: http.Response(200, json=REPLY))
    return openai.OpenAI(api_key="fake", http_client=http.Client(transport=transport))


def _call(client, messages, options):
    gc.collect()
    with sdkguard.using(store=MemoryStore(), **options):
        start = time.process_time()
        client.chat.completions.create(model="gpt-4o", messages=messages)
        return time.process_time() - start


def _peak(*call):
    tracemalloc.start()
    _call(*call)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def _times(client, both, options, *, collector):
    (gc.enable if collector else gc.disable)()
    rounds = [[_call(client, messages, options) * 1000 for messages in both] for _ in range(3)]
    gc.enable()
    return [min(each) for each in zip(*rounds, strict=True)]


def run():
    """The garbage collector's full passes are a step, not a slope: the small request is too small to start one."""
    client, rows, held = _client(), [], True
    for name, (make, size, options) in tqdm(CASES.items(), "growth", disable=None):
        both = make(size), make(size * 10)
        pairs = [_times(client, both, options, collector=collector) for collector in (True, False)]
        pairs.append([_peak(client, messages, options) for messages in both])
        rows.append([name, *(f"{small:,.0f} → {large:,.0f} ({large / small:.1f}×)" for small, large in pairs)])
        held = held and all(large <= small * MOST_RATIO for small, large in pairs[1:])
    print("| Request | CPU ms | Without garbage collection | Peak MiB |\n|---|---|---|---|")
    print(*(f"| {' | '.join(row)} |" for row in rows), sep="\n")
    return held
