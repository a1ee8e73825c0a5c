"""Try `compress=True` with a live model, and print what it does with the context tools.

This is an experiment and has no cassette: it asserts nothing about the model, whose conduct is the result.
"""

import argparse
import json
import time

import openai

import sdkguard
from cassettes.server import install, serve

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
QUESTIONS = [
    "What is the code of the locker?",
    "Search the earlier conversation for the code of the garage.",
]


def converse(client, model):
    """Tells more facts than the window holds, and then asks for the oldest."""
    history = [{"role": "system", "content": "You keep notes on a house. Answer in one short sentence."}]
    history += [{"role": "user", "content": "Hello."}, {"role": "assistant", "content": "Hello."}]
    for text in [*(f"The code of the {room} is {code}. {CHATTER}" for room, code in FACTS), *QUESTIONS]:
        print(f"user: {text[:60]}")
        history.append({"role": "user", "content": text})
        started = time.monotonic()
        reply = client.chat.completions.create(model=model, messages=history, max_tokens=120).choices[0].message
        history.append({"role": "assistant", "content": reply.content or ""})
        print(f"application gets, after {time.monotonic() - started:.0f} s: {reply.content!r}\n", flush=True)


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
    options = parser.parse_args()
    with serve(options.model, cache=options.cache, context=options.budget + 256, gemini=False) as server:
        http = openai.DefaultHttpxClient(event_hooks={"response": [show_round]})
        with openai.OpenAI(base_url=server.openai_url, api_key=server.api_key, http_client=http) as client:
            sdkguard.wrap(client, compress=True, max_input_tokens=options.budget, on_event=lambda e: print(f"  {e}"))
            converse(client, server.model)


if __name__ == "__main__":
    main()
