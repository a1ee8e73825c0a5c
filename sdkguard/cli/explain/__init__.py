"""`sdkguard explain`: what a provider's error, a rule or an event means, and what the guard does about it."""

import argparse
import difflib
import json
import os
import re
import shlex
import sys

from sdkguard.cli.explain.diagnosis import Diagnosis, diagnose
from sdkguard.cli.explain.pasted import Pasted, read
from sdkguard.cli.explain.rehearsal import rehearse
from sdkguard.cli.explain.topics import EVENTS, OTHER_STATUS, Topic
from sdkguard.cli.explain.unknown import show_rehearsal, show_unknown
from sdkguard.cli.terminal import BOLD, DIM, YELLOW, Failure, Styled, Terminal, shortened
from sdkguard.rules import RULES
from sdkguard.rules.flow import UNKNOWN_REFUSAL
from sdkguard.rules.overflow import Overflow
from sdkguard.rules.reference import describe, ladder
from sdkguard.rules.rule import BuiltInRule

MOST_TEXT = 2**20
_MOST_WORDINGS = 3
# An event as the log and `check` show it.
_EVENT = re.compile(r"(?<![\w-])([a-z]+(?:-[a-z0-9]+){1,6})(?: at |: )")
_ANTHROPICS_SDK = re.compile(r"\banthropic\.\w{1,40}Error\b")


def main(args: argparse.Namespace) -> int:
    out = Terminal(sys.stdout)
    if args.list:
        _list(out)
        return 0
    text = _given(args.text)
    names: dict[str, BuiltInRule | Topic] = {rule.name: rule for rule in RULES} | EVENTS
    name = "-".join(text.lower().replace("_", " ").strip("`'\"").split())
    if name not in names and args.text and os.path.isfile(text):
        raise Failure(f"that is a file's name. To explain what it holds: sdkguard explain < {shlex.quote(text)}")
    pasted = read(text)
    diagnosis = None if name in names else diagnose(pasted)
    found = next((names[each] for each in (name, *_EVENT.findall(text)) if each in names), None)
    # An event's own words may sound like a host's.
    if diagnosis and (diagnosis.rules or pasted.error.status or not found):
        _diagnosis(out, diagnosis, pasted)
        if diagnosis.rules and _ANTHROPICS_SDK.search(text):
            out.paragraph(
                "This error is from the anthropic SDK, which sdkguard does not guard. It guards Claude behind an openai"
                " client."
            )
        return 1 if diagnosis.topic is OTHER_STATUS else 0
    if isinstance(found, BuiltInRule):
        _rule(out, found, wordings=True)
    elif found:
        _topic(out, found)
    elif len(name) < 40 and (close := _close(name, list(names))):
        raise Failure(f"there is no rule {shortened(text, 40)!r}. Did you mean {' or '.join(close)}?", status=1)
    else:
        show_unknown(out, pasted)
    return 0 if found else 1


def _given(words: list[str]) -> str:
    if words and words != ["-"]:
        text = " ".join(words)
    elif sys.stdin is None:
        text = ""
    else:
        if sys.stdin.isatty():
            Terminal(sys.stderr).line(
                f"Paste the error, then press {'Ctrl-Z' if sys.platform == 'win32' else 'Ctrl-D'}."
            )
        data = sys.stdin.buffer.read(MOST_TEXT + 1)
        if len(data) > MOST_TEXT:
            raise Failure(f"the text is over {MOST_TEXT // 2**20} MiB; give only the error")
        text = data.decode(json.detect_encoding(data), "replace")
    if not text.strip():
        raise Failure("give an error or a rule's name, as in: sdkguard explain call-without-result")
    return text.strip()


def _close(name: str, names: list[str]) -> list[str]:
    return [each for each in names if len(name) > 3 and name in each] or difflib.get_close_matches(name, names, 2, 0.75)


def _list(out: Terminal) -> None:
    width = max(len(rule.name) for rule in RULES)
    for rule in sorted(RULES, key=lambda rule: rule.name):
        out.paragraph(describe(rule).finds, Styled(rule.name.ljust(width), YELLOW), "  ")


def _diagnosis(out: Terminal, diagnosis: Diagnosis, pasted: Pasted) -> None:
    rules, rehearsal = diagnosis.rules, None if diagnosis.overflow else rehearse(pasted)
    if diagnosis.topic:
        _topic(out, diagnosis.topic)
        if not (rules or (rehearsal and rehearsal.retries)):
            return
        out.line()
    if len(rules) == 1 and not diagnosis.topic:
        _rule(out, rules[0], sizes=_sizes(diagnosis.overflow))
        out.line()
    elif rules:
        out.paragraph(
            "Any of these can cause this error. The guard repairs those that it finds in the request, and"
            " `sdkguard explain RULE` says more."
        )
        out.line()
        for described in map(describe, rules):
            _facts(out, described.name, {"Cause": described.finds, "Repair": described.repair})
            out.line()
    if rehearsal:
        show_rehearsal(out, rehearsal, pasted.error.status)
        out.line()
    out.line("To guard a client:       ", Styled("client = sdkguard.wrap(client)", BOLD))
    out.line("Or, with no code change: ", Styled("sdkguard run -- python app.py", BOLD))


def _rule(out: Terminal, rule: BuiltInRule, *, sizes: str = "", wordings: bool = False) -> None:
    described = describe(rule)
    facts = {"Cause": described.finds, "Sizes": sizes, "Repair": described.repair, "Can lose": described.loses}
    _facts(out, rule.name, facts | {"Runs": described.runs, "Guessed": described.guessed, "Wires": described.wires})
    if rule is UNKNOWN_REFUSAL:
        for rung, rules in ladder().items():
            _fact(out, "Rung", f"{rung.value}: {', '.join(rules)}")
    if wordings:
        shown, rest = described.errors[:_MOST_WORDINGS], len(described.errors) - _MOST_WORDINGS
        for number, wording in enumerate([*shown, *([f"and {rest} more"] if rest > 0 else [])]):
            _fact(out, "" if number else "Errors", wording.replace("…", "..."))


def _topic(out: Terminal, topic: Topic) -> None:
    _facts(out, topic.title, {"Cause": topic.cause, "The guard": topic.guard, "Try": topic.advice})


def _facts(out: Terminal, title: str, facts: dict[str, str]) -> None:
    out.line(Styled(title, BOLD))
    for name, text in facts.items():
        _fact(out, name, text)


def _fact(out: Terminal, name: str, text: str) -> None:
    out.paragraph(text, "  ", Styled(f"{name:<11}", DIM))


def _sizes(overflow: Overflow | None) -> str:
    if overflow is None:
        return ""
    unit = "bytes or characters" if overflow.bulk else "tokens"
    sizes = {"input": overflow.prompt, "reserved for output": overflow.output, "limit": overflow.limit}
    known = ", ".join(f"{name} {size:,}" for name, size in (sizes | {"too many": overflow.excess}).items() if size)
    return f"{known} ({unit})" if known else ""
