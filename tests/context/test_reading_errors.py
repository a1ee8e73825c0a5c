"""The reader of overflow errors, which takes text from any server."""

import random
import re
from contextlib import suppress

import openai
import pytest
from context.app import App, talk
from conversations import CHAT

from sdkguard.rules.overflow import Overflow, read_overflow
from sdkguard.rules.reference import OVERFLOW_WORDINGS
from sdkguard.rules.refusal import read_refusal
from sdkguard.testing import error

NUMBERS = ["0", "1", "7", "-5", "900", "4096", "128,000", "1.5", "9" * 14, "9" * 5000, "٤٠٩٦", "²", "", "NaN"]
FIELDS = [0, -1, 1, 4096, 10**400, 1.5, "4096", None, True, [], {}]


def read(message, status=400, **fields):
    return read_overflow(read_refusal(status, {"error": {"message": message, **fields}}))


@pytest.mark.parametrize(
    ("message", "overflow"),
    [
        ("Maximum context length is 8,192 tokens. Your messages resulted in 9,001 tokens.", Overflow(8192, 9001)),
        (
            "maximum context length is 4097 tokens. However, you requested 5000 tokens (1000 in the messages, 4000 in"
            " the completion)",
            Overflow(4097, 1000, 4000),
        ),
        ("The input token count (1200) exceeds the maximum number of tokens allowed (1000).", Overflow(1000, 1200)),
        ("prompt too long; exceeded max context length by 52 tokens", Overflow(excess=52)),
        ("Your input exceeds the context window of this model.", Overflow()),
        ("The decoder prompt (length 7224) is longer than the maximum model length of 4096.", Overflow(4096, 7224)),
        ("max_tokens must be at least 1, got -1128.", Overflow(excess=1128)),
        ("Context size has been exceeded.", Overflow()),
        ("total message size 5000 exceeds limit 4000", Overflow(4000, 5000, bulk=True)),
    ],
)
def test_sizes_are_read(message, overflow):
    assert read(message) == overflow


def test_sizes_are_read_from_fields_and_from_inside_a_gateways_error():
    assert read("no", type="exceed_context_size_error", n_ctx=1024, n_prompt_tokens=1500) == Overflow(1024, 1500)
    raw = '[{"error": {"message": "prompt is too long: 210 tokens > 200 maximum"}}]'
    assert read("Provider returned error", 500, metadata={"raw": raw}) == Overflow(200, 210)


@pytest.mark.parametrize(
    "message",
    [
        "max_tokens is too large: 50000. This model supports at most 16384 completion tokens.",
        "Invalid 'tools[0].function.description': string too long. Expected a string with maximum length 1024",
        "max_tokens must be at least 1, got -1.",
        "context deadline exceeded",
        "The model does not exist.",
    ],
)
def test_other_errors_are_no_overflow(message):
    assert read(message) is None


@pytest.mark.parametrize("status", [413, 429])
def test_a_rate_limit_that_the_request_fits_is_never_trimmed_for(status):
    message = "Request too large on tokens per min (TPM): Limit 6000. Please reduce the length of the messages."
    app = App(CHAT, [*talk(5), ("user", "And now?")], model=lambda request: error(status, message))
    with pytest.raises(openai.APIStatusError):
        app.send()
    assert len(app.provider.requests) == 1


def fuzzed(rng):
    wordings = [*OVERFLOW_WORDINGS, "you requested {total} tokens, {output} in the completion"]
    text = ". ".join(rng.choices(wordings, k=rng.randint(1, 3))) + rng.choice(["", " or completion"])
    text = re.sub(r"\{\w+\}", lambda _: rng.choice(NUMBERS), text)
    for _ in range(rng.choice([0, 0, 1, 4])):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", "\n", "\0", "{", "\\", "\ud83d"]) + text[at + rng.randrange(3) :]
    body = {"message": text, **{key: rng.choice(FIELDS) for key in ("n_ctx", "n_prompt_tokens") if rng.random() < 0.4}}
    return rng.choice([{"error": body}, [{"error": body}], {"detail": [body]}])


@pytest.mark.slow
def test_fuzzed_errors_give_sizes_that_make_sense_or_none():
    rng = random.Random(1)
    found = [each for _ in range(400) if (each := read_overflow(read_refusal(400, fuzzed(rng))))]
    sizes = [size for each in found for size in (each.limit, each.prompt, each.output, each.excess) if size is not None]
    assert len(found) > 150 < len(sizes)
    assert all(type(size) is int and 0 < size < 10**12 for size in sizes)


@pytest.mark.slow
def test_whatever_the_numbers_a_call_ends_in_an_answer_or_the_sdks_error():
    rng, answers = random.Random(2), 0
    app = App(CHAT, [*talk(4), ("user", "And now?")], window=None)
    for n in range(50):
        if n % 2:  # otherwise it goes on with what the last error taught
            app.guard()
        app.provider.requests.clear()
        app.provider.script = [error(400, body=fuzzed(rng)) for _ in range(rng.randint(1, 2))]
        with suppress(openai.BadRequestError):
            answers += app.send(**rng.choice([{}, {"max_tokens": 3000}])) == "ok"
        bodies = [exchange.body for exchange in app.provider.requests]
        assert all(
            body["messages"][-1]["content"].endswith("And now?") and body.get("max_tokens", 1) > 0 for body in bodies
        )
        assert len({repr(body) for body in bodies}) == len(bodies)
    assert answers > 5
