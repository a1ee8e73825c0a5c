"""An effect for the long middle of a stream, where resuming the whole flow for each chunk would be the main cost."""

from collections.abc import Callable
from typing import Any

from sdkguard.effects import Frame


class Skim:
    """Like `READ`, but the driver hands plain frames straight to the caller, and reads on."""

    def __init__(self, is_plain: Callable[[Any], bool], note: Callable[[list[Frame]], None]) -> None:
        self._is_plain, self._note = is_plain, note

    def __call__(self, port: Any) -> Any:
        return port.read()

    def takes(self, frames: list[Frame]) -> bool:
        try:
            for frame in frames:
                if not self._is_plain(frame):
                    return False
            self._note(frames)
        except Exception:  # the flow knows how to fail open, and a driver does not
            return False
        return True
