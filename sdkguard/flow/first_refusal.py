"""Keeps the refusal that led to a retry. If the retry fails too, the caller must still learn of it."""

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(slots=True)
class FirstRefusal:
    status: int
    error: Exception | None  # None if it came inside a reply

    def show_in(self, later: Exception) -> None:
        how = f"with status {self.status}; that error is chained to this one" if self.error else "inside its reply"
        later.add_note(f"sdkguard: this was a repaired request. The host had refused the original {how}.")
        if self.error is None:
            return
        # Both may lead back to an exception that the application was handling when it made the call.
        theirs = list(_chain(self.error))
        *_, last = later, *(each for each in _chain(later) if each not in theirs)
        if last not in theirs:
            last.__cause__ = self.error


def _chain(error: BaseException) -> Iterator[BaseException]:
    """The exception, and those that a traceback shows before it."""
    seen: list[BaseException] = []
    each: BaseException | None = error
    while each is not None and each not in seen:
        yield each
        seen.append(each)
        each = each.__cause__ or (None if each.__suppress_context__ else each.__context__)
