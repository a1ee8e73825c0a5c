"""Try `compress=True` with a live model, and print what it does with the context tools.

This is an experiment and has no cassette: it asserts nothing about the model, whose conduct is the result.
"""

import argparse
import json

import openai

import sdkguard
from cassettes.server import install, serve
from sdkguard.state.stores import MemoryStore

FACTS = [
    ("locker", "4172"),
    ("garage", "9035"),
    ("cellar", "6608"),
    ("office", "2291"),
    ("workshop", "7743"),
    ("attic", "5816"),
    ("shed", "3359"),
    ("studio", "8420"),
    ("pantry", "1967"),
    ("boathouse", "6084"),
]
CHATTER = (
    "I went over it this morning. The door sticks a little in wet weather, the light takes a while to come on, and"
    " the shelves on the left need a coat of paint before the winter. Nothing else needs doing there for now."
)
# How many facts were told before, and what the user says now.
PROBES = {
    "roomy": (0, f"The code of the locker is 4172. {CHATTER}"),
    "filling": (6, "Thank you. Which room did I mention last?"),
    "forgotten": (10, "What is the code of the garage?"),
    "told-to-search": (10, "Search the earlier conversation for the code of the garage."),
}


def history_of(told, latest):
    history = [{"role": "system", "content": "You keep notes on a house. Answer in one short sentence."}]
    for room, code in FACTS[:told]:
        history.append({"role": "user", "content": f"The code of the {room} is {code}. {CHATTER}"})
        history.append({"role": "assistant", "content": "Noted."})
    return [*history, {"role": "user", "content": latest}]


def probe(server, name, budget):
    print(f"\n{name}: {PROBES[name][1]}")
    http = openai.DefaultHttpxClient(event_hooks={"response": [show_round]})
    with openai.OpenAI(base_url=server.openai_url, api_key=server.api_key, http_client=http, timeout=3600) as client:
        sdkguard.wrap(client, compress=True, max_input_tokens=budget, store=MemoryStore(), on_event=show_event)
        reply = client.chat.completions.create(model=server.model, messages=history_of(*PROBES[name]), max_tokens=120)
    print(f"  the application gets: {reply.choices[0].message.content!r}", flush=True)


def show_event(event):
    if event.rule != "hidden-tool":
        print(f"  {event}")


def show_round(response):
    """An HTTP hook, so it sees the rounds that the guard hides."""
    response.read()
    sent, received = json.loads(response.request.content)["messages"], response.json()
    if sent[-1]["role"] == "tool":
        print(f"  tool: {sent[-1]['content']!r}")
    if response.is_error:
        print(f"  refused: {received['error']['message']}")
        return
    choice = received["choices"][0]
    calls = [call["function"] for call in choice["message"].get("tool_calls", ())]
    nudges = sum("call compress with" in str(message.get("content")) for message in sent)
    size = f"{received['usage']['prompt_tokens']} tokens, {len(sent)} messages, {nudges} nudges"
    print(f"  model ({size}; {choice['finish_reason']}): {calls or choice['message']['content']!r}", flush=True)


def main():
    parser = argparse.ArgumentParser(prog="python -m cassettes.compression", description=__doc__)
    parser.add_argument("--model", choices=install.MODELS, default="smollm2-1.7b", help="default: %(default)s")
    parser.add_argument("--budget", type=int, default=1200, help="max_input_tokens (default: %(default)s)")
    parser.add_argument("--cache", help="where the local server is installed")
    parser.add_argument("--probe", dest="probes", action="append", choices=PROBES, help="default: all")
    options = parser.parse_args()
    with serve(options.model, cache=options.cache, context=options.budget + 256, gemini=False) as server:
        for name in options.probes or PROBES:
            probe(server, name, options.budget)


if __name__ == "__main__":
    main()
