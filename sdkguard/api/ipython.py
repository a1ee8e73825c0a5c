"""`%load_ext sdkguard` and `%sdkguard`.

The user's own `install(...)`, before or after, outlasts loading, reloading and unloading.
"""

from typing import Any

from sdkguard.api.guarding import install, uninstall
from sdkguard.config import settings
from sdkguard.config.switch import switched_off
from sdkguard.events import recent
from sdkguard.notebook.display import Events

_ours: settings.Layer | None = None


def load(shell: Any) -> None:
    global _ours
    if settings.installed is None:
        install()
        _ours = settings.installed
    recent.keep(is_on=True)
    if shell is not None:
        shell.register_magic_function(last_events, "line", "sdkguard")


def unload(shell: Any) -> None:
    if settings.installed is _ours:
        uninstall()
    recent.keep(is_on=False)
    if shell is not None:
        shell.magics_manager.magics["line"].pop("sdkguard", None)


def last_events(line: str) -> Events | None:
    """Shows the events of the last call, with the conversation before and after. `%sdkguard 5` shows five calls."""
    wanted = line.strip() or "1"
    if wanted not in map(str, range(1, recent.MOST_CALLS + 1)):
        print(f"Use %sdkguard for the last call, or %sdkguard N for the last 1 to {recent.MOST_CALLS}.")
        return None
    if switched_off():
        print("SDKGUARD=off is set, so new calls are not guarded.")
    newest_first = [events for _, events in reversed(list(recent.calls or ()))]
    if not newest_first:
        print("sdkguard has guarded no call since %load_ext.")
        return None
    shown = Events(event for events in reversed(newest_first[: int(wanted)]) for event in events)
    if not shown and (back := next((back for back, events in enumerate(newest_first, 1) if events), None)):
        print(f"An earlier call had events: %sdkguard {back} shows them.")
    return shown
