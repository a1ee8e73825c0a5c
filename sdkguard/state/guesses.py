"""The guesses that have cured one conversation on a route, and wait for a second before they are shared."""

from collections.abc import Collection

from sdkguard.state.effects import Flow
from sdkguard.state.lesson import LIFETIME, Reach
from sdkguard.state.records import Records

_MOST_WAITING = 50


def confirmed(records: Records, conversation: str, repairs: Collection[tuple[str, str]]) -> Flow[set[tuple[str, str]]]:
    """Notes that these repairs have cured a conversation, and gives those that have now cured two.

    A guess holds many repairs that its host did not need. So those that two guesses merely have in common do not
    count: one guess must hold all of the other.
    """
    key, ours = f"guesses:{records.lessons_key}", set(repairs)
    waiting = (yield from records.get([key])).get(key, {})
    waiting.pop(conversation, None)
    for listed in waiting.values():
        theirs = {(rule, detail) for rule, detail in listed}
        if ours <= theirs or theirs <= ours:
            shared = ours & theirs
            break
    else:
        shared = set()
    waiting = {other: listed for other, listed in waiting.items() if {*map(tuple, listed)} != shared}
    if shared != ours:
        waiting[conversation] = sorted(ours)
    yield from records.put({key: dict(list(waiting.items())[-_MOST_WAITING:])}, LIFETIME[Reach.ROUTE])
    return shared
