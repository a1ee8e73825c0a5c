"""The rule reference, built from the rules and the table of hosts. `python -m sdkguard.rules.reference` prints it."""

import re
import textwrap
from typing import NamedTuple

from sdkguard.rules import RULES
from sdkguard.rules.flow import CONTEXT_OVERFLOW, UNKNOWN_REFUSAL
from sdkguard.rules.guess import Rung
from sdkguard.rules.hosts import TABLE
from sdkguard.rules.hosts.known import ANY, Enforces
from sdkguard.rules.rule import EVERY_WIRE, BuiltInRule

COMMAND = "python -m sdkguard.rules.reference > docs/rules.md"
_OPENING = f"""\
# Rules

<!-- Generated: {COMMAND} -->

A rule is named after one defect, and has that name on every wire. The name is an event's `rule`, and what
`disable=[...]` takes. To find the rule for an error, search this page for its text or run `sdkguard explain "TEXT"`.

A rule runs before sending where the defect is one on every host, or where this host and model are known to refuse it.
Elsewhere it waits for one of its errors, repairs the request and sends it again. Rules run in the order of this page,
after [your own](own-rules.md). How far an error's lesson goes depends on whether the repair
[lost something](refusals.md#what-a-refusal-teaches). The last rules cure [failed and bad replies](replies.md).

After an error that no rule knows, the guard [guesses](refusals.md#unknown-wordings). "Guessed" names the guesses, or
rungs, in which a rule is tried. Where a repair of a plain form would lose something, it waits for what the answer can
spare.

In an error, `…` stands for text that varies. The evidence is the strongest source for the refusal: "recorded traffic"
comes from other projects' test recordings, and "design" means that no host needs to refuse it.
"""
# Overflows are read by their numbers. These are listed only because people search the reference for them.
OVERFLOW_WORDINGS = (
    "This model's maximum context length is {limit} tokens. However, your messages resulted in {prompt} tokens",
    "Input tokens exceed the configured limit of {limit} tokens",
    "Your input exceeds the context window of this model",
    "context_length_exceeded",
    "The input token count ({prompt}) exceeds the maximum number of tokens allowed ({limit})",
    "prompt is too long: {prompt} tokens > {limit} maximum",
    "input length and `max_tokens` exceed context limit: {prompt} + {output} > {limit}",
    "Prompt contains {prompt} tokens, too large for model with {limit} maximum context length",
    "Your request exceeded model token limit: {limit}",
    "maximum prompt length is {limit} but the request contains {prompt} tokens",
    "Range of input length should be [1, {limit}]",
    "request ({prompt} tokens) exceeds the available context size ({limit} tokens)",
    "prompt (length {prompt}) is longer than the maximum model length of {limit}",
    "`inputs` tokens + `max_new_tokens` must be <= {limit}",
    "Please reduce the length of the messages",
    "Request too large for … on tokens per min (TPM): Limit {limit}, Requested {prompt}",
    "Request payload size exceeds the limit",
)


class Description(NamedTuple):
    """One rule in words. The texts are unwrapped, and mark code with backticks."""

    name: str
    finds: str
    repair: str
    errors: tuple[str, ...]
    wires: str
    runs: str
    loses: str
    evidence: str
    guessed: str  # its rungs; empty if it has none


def describe(rule: BuiltInRule) -> Description:
    finds, _, repair = re.sub(r"\n[ \t]+", "\n", rule.doc.strip()).partition("\n\n")
    return Description(
        rule.name,
        " ".join(finds.split()),
        " ".join(repair.split()),
        tuple(dict.fromkeys(re.sub(r"\{\w*\}", "…", wording) for wording in _wordings(rule))),
        "all" if set(rule.wires) == set(EVERY_WIRE) else ", ".join(rule.wires),
        _runs(rule),
        rule.loses or "nothing",
        rule.evidence,
        "; ".join(rung.value for rung in _rungs(rule)),
    )


def ladder() -> dict[Rung, list[str]]:
    """The names of the rules on each rung."""
    return {rung: [rule.name for rule in RULES if rung in _rungs(rule)] for rung in Rung}


def page() -> str:
    """The whole of docs/rules.md."""
    described = [describe(rule) for rule in RULES]
    index = [f"| [`{d.name}`](#{d.name}) | {d.wires} | {_cell(d.loses)} |" for d in described]
    return "\n".join([_OPENING, "| Rule | Wires | Can lose |", "|---|---|---|", *index, "", *map(_section, described)])


def _wordings(rule: BuiltInRule) -> tuple[str, ...]:
    return OVERFLOW_WORDINGS if rule is CONTEXT_OVERFLOW else tuple(rule.errors)


def _rungs(rule: BuiltInRule) -> list[Rung]:
    """A cue also puts a guess on the first rung, and one that suits only some hosts is in the other form elsewhere."""
    rungs = {guess.rung for guess in rule.guesses}
    rungs |= {Rung.POINTED for guess in rule.guesses if guess.cue}
    rungs |= {Rung.OTHER for guess in rule.guesses if guess.suits}
    return [rung for rung in Rung if rung in rungs]


def _runs(rule: BuiltInRule) -> str:
    if rule.always or rule.runs:
        return rule.runs or "always"
    parts: dict[str, list[str]] = {}
    for row in TABLE:
        if row.rule == rule.name:
            parts.setdefault(_place(row, rule), []).append(row.only)
    places = [f"{place}, only for {' and for '.join(only)}" if all(only) else place for place, only in parts.items()]
    later = _later(rule)
    if not places:
        return later
    return f"before sending for {'; '.join(places)}" + (f". Otherwise {later}" if later else "")


def _later(rule: BuiltInRule) -> str:
    """When a rule runs for a host that is not known to need it."""
    if not (_wordings(rule) or rule.reads):
        return "only as a guess" if rule.guesses else ""
    words = ", in any words that leave no doubt" if rule.reads else ""
    return f"after the error{words}{'' if rule.remember else ', each time'}"


def _place(row: Enforces, rule: BuiltInRule) -> str:
    who = " on ".join(known.title for known in (row.model, row.host) if known != ANY) or "every host"
    wires = [wire for wire in rule.wires if wire in row.wires]
    return who if len(wires) == len(rule.wires) else f"{who} ({', '.join(wires)})"


def _section(described: Description) -> str:
    facts = {
        "Repair": described.repair,
        "Can lose": described.loses,
        "Wires": described.wires,
        "Runs": described.runs,
        "Guessed": described.guessed,
        "Evidence": described.evidence,
    }
    lines = [f"## {described.name}", "", _filled(described.finds), ""]
    lines += [_filled(f"- **{title}:** {text}", "  ") for title, text in facts.items() if text]
    if described.name == UNKNOWN_REFUSAL.name:
        links = {rung: ", ".join(f"[`{name}`](#{name})" for name in names) for rung, names in ladder().items()}
        lines += ["", "| Rung | Rules |", "|---|---|", *(f"| {rung.value} | {links[rung]} |" for rung in links)]
    if described.errors:
        lines += ["", "```text", *(error.replace("\n", " ") for error in described.errors), "```"]
    return "\n".join([*lines, ""])


def _filled(text: str, indent: str = "") -> str:
    return textwrap.fill(text, 120, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)


def _cell(text: str) -> str:
    return text.replace("|", "\\|")


if __name__ == "__main__":
    import sys

    sys.stdout.buffer.write(page().encode())  # whatever the console's encoding and line ends
