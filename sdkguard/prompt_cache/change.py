"""The first place at which a prompt differs from the one before it: who changed it, how, and what that costs."""

from collections.abc import Sequence
from typing import NamedTuple

from sdkguard.events.event import Finding
from sdkguard.history.request import Request
from sdkguard.prompt_cache.prompt import BLOCK, FORMAT, HEAD, HISTORY, INSTRUCTIONS, SECTIONS, TOOLS, Prompt
from sdkguard.rules.flow import CACHE_MISS, CONTEXT_OVERFLOW


class _Change(NamedTuple):
    path: str
    words: str = ""  # empty if the caller has changed nothing there
    kept: float = 0  # the share of the changed part that comes before the change


def first_change(old: Prompt, new: Prompt, request: Request, shared: int | None = None) -> Finding | None:
    """`new` is the prompt of `request`. If it is a branch, only the caller's first `shared` items should be alike."""
    if old.model != new.model:
        return _finding(old, TOOLS, 0, _Change("model", "the model changed"))
    for section in HEAD if old.is_chained or new.is_chained else SECTIONS:
        if old.sent[section] == new.sent[section]:
            continue
        at = _alike(old.sent[section], new.sent[section])
        if section != HISTORY:
            change = _in_head(old, new, section, at)
        elif at == len(old.sent[HISTORY]) or (shared is not None and old.origin(at) >= shared):
            return None
        else:
            change = _in_history(old, new, at, request.wire.key)
        if not change.words:
            change = _moved_here(old, new) or _by_sdkguard(old, new, request.findings, section, change.path)
        return _finding(old, section, at, change)
    return None


def _alike(old: Sequence[str], new: Sequence[str]) -> int:
    """How many members both begin with."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(old), len(new)))


def _in_head(old: Prompt, new: Prompt, section: str, sent_at: int = 0) -> _Change:
    before, now, paths = old.asked(section), new.asked(section), new.paths[section]
    at = sent_at if before == now else _alike(before, now)
    path = paths[at] if at < len(paths) else next(iter(old.paths[section][at:]), section)
    if before == now:
        return _Change(path)
    before, now = before[at:], now[at:]
    if section == INSTRUCTIONS:
        return _in_system(old, new, before, now, path)
    if section == FORMAT:
        return _Change(path, "the response schema changed")
    is_gone, is_new = before and before[0] not in now, now and now[0] not in before
    if is_gone or is_new:
        return _Change(path, f"a tool was {'edited' if is_gone and is_new else 'removed' if is_gone else 'added'}")
    return _Change(path, "the tools were reordered")


def _in_history(old: Prompt, new: Prompt, sent_at: int, key: str) -> _Change:
    before, now, origin = old.asked(HISTORY), new.asked(HISTORY), old.origin(sent_at)
    # The caller's items from `start` to `end` are those that this sent one can have been made of.
    start = min(old.origin(sent_at - 1) + 1, origin) if sent_at else 0
    end = next((each for each in old.origins[sent_at:] if each > origin), len(before)) if old.origins else origin + 1
    # The caller may have changed earlier items too, if they were not sent.
    shift = new.origin(sent_at - 1) - old.origin(sent_at - 1) if _alike(before, now) < start else 0
    at = start + _alike(before[start:], now[start + shift :])
    if at >= min(end, len(before)):
        was_added = 0 < sent_at < len(new.sent[HISTORY]) and old.origin(sent_at - 1) == origin
        return _Change(f"{key}[{new.origin(sent_at) if was_added else origin + shift}]")
    path, before, now = f"{key}[{at + shift}]", before[at:], now[at + shift :]
    is_same_role = now and before[0][0] == now[0][0]
    if at == 0 and not is_same_role and any(each.startswith("s") for each in (*before[:1], *now[:1])):
        return _in_system(old, new, before, now, path)
    if not (is_same_role and before[1:3] == now[1 : len(before[:3])]):
        if now and now[0] not in before and before[0] in now:
            return _Change(path, "a message was inserted")
        if not is_same_role or now[0] in before:
            return _Change(path, "a message was removed or moved")
    if before[0].startswith("s"):
        return _in_system(old, new, before, now, path)
    return _Change(path, "a message was edited")


def _in_system(old: Prompt, new: Prompt, before: Sequence[str], now: Sequence[str], path: str) -> _Change:
    words = "the system prompt changed"
    one, other = old.sketches.get(before[0]) if before else None, new.sketches.get(now[0]) if now else None
    if not (one and other) or one == other:
        return _Change(path, words)
    offset = min(BLOCK * _alike(one["blocks"], other["blocks"]), one["length"])
    words += f" after about {offset:,} characters" if offset else f" in its first {BLOCK} characters"
    if one["words"] == other["words"]:
        words += ", only in digits, as a timestamp does"
    return _Change(path, words, offset / max(one["length"], 1))


def _moved_here(old: Prompt, new: Prompt) -> _Change | None:
    """The caller's change to a parameter that a repair has turned into a message."""
    moved = (each for each in HEAD if not new.sent[each] and old.asked(each) != new.asked(each))
    return next((_in_head(old, new, section) for section in moved), None)


def _by_sdkguard(old: Prompt, new: Prompt, findings: Sequence[Finding], section: str, path: str) -> _Change:
    rules = sorted(old.rules | new.rules)
    changed = [rule for rule in rules if old.rules.get(rule) != new.rules.get(rule)]
    here = {finding.rule for finding in findings if finding.path == path}
    if section == HISTORY and CONTEXT_OVERFLOW.name in changed:
        here = {CONTEXT_OVERFLOW.name}  # a cut is reported where it begins, but moves at its other end
    named = [rule for rule in changed if rule in here] or changed or rules
    return _Change(path, f"sdkguard changed the request ({', '.join(named)})")


def _finding(old: Prompt, section: str, at: int, change: _Change) -> Finding:
    sizes = [size for each in SECTIONS for size in old.sizes[each]]
    at += sum(len(old.sizes[each]) for each in SECTIONS[: SECTIONS.index(section)])
    kept, total = sum(sizes[:at]) + change.kept * sum(sizes[at : at + 1]), sum(sizes)
    billed = old.billed or total
    # A bill that includes history on the server says nothing of how good the estimate is.
    lost = max(billed, total) - kept if old.is_chained else billed * (1 - kept / max(total, 1))
    message = f"{change.words}, so about {round(lost):,} tokens cannot come from the prompt cache"
    return Finding(CACHE_MISS.name, message, change.path)
