"""`%load_ext sdkguard`. The user's own `install(...)`, before or after, outlasts loading, reloading and unloading."""

from sdkguard.api.guarding import install, uninstall
from sdkguard.config import settings

_ours: settings.Layer | None = None


def load() -> None:
    global _ours
    if settings.installed is None:
        install()
        _ours = settings.installed


def unload() -> None:
    if settings.installed is _ours:
        uninstall()
