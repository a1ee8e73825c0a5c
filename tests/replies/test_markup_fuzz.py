"""Seeded random markup. SDKGUARD_FUZZ=100 runs a hundred times as much."""

import json
import os
import random
import re

import pytest
from replies.families import AMBIGUOUS, FAMILIES
from replies.test_markup import HERMES, TIDE, TOOLS, read, writing

from sdkguard.replies.markup import Markup, MarkupReader, is_echo
from sdkguard.replies.markup.cursor import Cursor

ROUNDS = 300 * int(os.environ.get("SDKGUARD_FUZZ", "1"))
SAMPLES = [write([TIDE, ("plan", {"legs": [{"to": "Wick", "miles": 2}]})]) for write in FAMILIES.values()]
SCRAPS = [*"<>[]{}()\"'\\`~,:;=| \n\r\té😀\0\ud83d", "```", "\n```\n", "\n\n", "~~~", " " * 600, "word", "null"]
TAGS = sorted({tag for sample in SAMPLES for tag in re.findall(r"<[^<>]+>|\[[A-Z_]+\]", sample)})


def mangled(rng):
    text = rng.choice(["", "\n", "So. "]).join(rng.sample(SAMPLES, rng.randint(1, 2)))
    for _ in range(rng.randint(0, 4)):
        at = rng.randint(0, len(text))
        insert = rng.choice(["", rng.choice(SCRAPS), rng.choice(TAGS), rng.choice(SAMPLES)[: rng.randint(1, 60)]])
        text = text[:at] + insert + text[at + rng.choice([0, 0, 1, 8, 999]) :]
    return rng.choice(["", "", *rng.sample(SCRAPS, 2)]) + text


def chunked(rng, text):
    cuts = sorted(rng.choices(range(len(text) + 1), k=rng.choice([1, 10, len(text)])))
    return [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]


def test_mangled_markup_is_read_alike_however_it_is_split():
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        text, in_quotes = mangled(rng), rng.random() < 0.5
        pieces = read(text, in_quotes=in_quotes)
        assert read(*chunked(rng, text), in_quotes=in_quotes) == pieces, seed
        for markup in (piece for piece in pieces if isinstance(piece, Markup)):
            assert is_echo(markup, [text], TOOLS), seed
            if markup.is_sound:
                assert markup.calls and all(isinstance(call.arguments, dict) for call in markup.calls), seed
                json.dumps([call.arguments for call in markup.calls], allow_nan=False)


def test_a_sound_call_is_the_one_that_was_written():
    for seed in range(ROUNDS):
        rng = random.Random(seed)
        family = rng.choice(sorted(FAMILIES.keys() - AMBIGUOUS))
        call = writing("".join(rng.choices(SCRAPS, k=rng.randint(0, 12))))
        [markup] = [each for each in read(*chunked(rng, FAMILIES[family]([call]))) if isinstance(each, Markup)]
        assert markup.is_sound, seed
        assert [(each.name, each.arguments) for each in markup.calls] == [call], seed


@pytest.fixture
def work(monkeypatch):
    """Counts the characters that are taken from the buffer, which is the only way to what is held."""
    counted, original = [0], Cursor._read

    def counting(*arguments):
        text = original(*arguments)
        counted[0] += len(text) + 1
        return text

    def measure(action):
        counted[0] = 0
        action()
        return counted[0]

    monkeypatch.setattr(Cursor, "_read", counting)
    return measure


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "repeated"),
    [
        ("", "<tool_call>"),
        ("", '<tool_call>{"'),
        ("", '[now()]{"arguments":["'),
        ("<tool_call>", " "),
        ('{"arguments": ', "["),
        ('{"name": "now", "arguments": {"a": "', '\\"'),
        ("<function=now><parameter=a>", "</parameter> "),
        ("<function=now><parameter=a></parameter>", "\n"),
        ('<invoke name="plan"><legs>', "<item><to>a</to></item>"),
        ("[now(a='''", "''x"),
        ("declaration:default_api:now{a:", "{,b:"),
    ],
)
def test_work_grows_in_step_with_the_text(work, start, repeated):
    def by_character(length):
        reader = MarkupReader(TOOLS, in_quotes=True)
        return work(lambda: [reader.feed(each, False) for each in start + repeated * (length // len(repeated))])

    def whole(length):
        return work(lambda: read(start + repeated * (length // len(repeated))))

    assert by_character(2000) < 4.6 * by_character(500)
    assert whole(8000) < 3 * whole(4000)


def test_work_for_an_echo_grows_in_step_with_the_text(work):
    [markup] = read(HERMES)

    def search(count):
        return work(lambda: is_echo(markup, ["<function=get_tide><parameter=a>" * count], TOOLS))

    assert search(200) < 2.5 * search(100)
