"""`sdkguard run` puts this folder on PYTHONPATH, so every Python below it runs this file as it starts.

Until the program imports an SDK or sdkguard, this imports nothing that Python has not loaded already. That Python may
be an old one, or have another release of sdkguard, so the syntax is plain and public names start the guard.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_WATCHED = ("openai", "google.genai", "sdkguard")
# Read now: the program may clear its environment.
_NOTES = os.environ.get("SDKGUARD_RUN_NOTES", "")
_SETTINGS = os.environ.get("SDKGUARD_RUN_SETTINGS")


def _note(line: str) -> None:
    """One appending write, so that processes do not mix their lines. The file is gone once `run` has ended."""
    try:
        file = os.open(_NOTES, os.O_WRONLY | os.O_APPEND)
        try:
            os.write(file, line.encode() + b"\n")
        finally:
            os.close(file)
    except OSError:
        pass


class _ImportWatcher:
    """Starts the guard once a watched module is imported. A finder runs under the import lock, so its loader does."""

    def __init__(self) -> None:
        self.started = self._asking = False

    def find_spec(self, name: str, path: "Any" = None, target: "Any" = None) -> "Any":
        if self.started or self._asking or name not in _WATCHED:
            return None
        self._asking = True  # other hooks ask the finders too
        try:
            specs = (finder.find_spec(name, path, target) for finder in sys.meta_path if hasattr(finder, "find_spec"))
            spec = next(filter(None, specs), None)
        finally:
            self._asking = False
        if spec is not None and hasattr(spec.loader, "exec_module"):
            spec.loader = _Loader(spec.loader, self)  # type: ignore[assignment]
        return spec


class _Loader:
    def __init__(self, loader: "Any", watcher: _ImportWatcher) -> None:
        self._loader, self._watcher = loader, watcher

    def __getattr__(self, name: str) -> "Any":
        return getattr(self._loader, name)

    def exec_module(self, module: "Any") -> None:
        module.__loader__ = module.__spec__.loader = self._loader
        self._loader.exec_module(module)
        if not self._watcher.started:
            self._watcher.started = True
            _start()


class _FallbackFinder:
    """Finds sdkguard and wrapt in `run`'s own environment if the program's lacks them, and nothing else there."""

    def __init__(self, folders: "dict[str, str]") -> None:
        self._folders = folders

    def find_spec(self, name: str, path: "Sequence[str] | None" = None, target: "Any" = None) -> "Any":
        from importlib.machinery import PathFinder

        return PathFinder.find_spec(name, [self._folders[name]]) if name in self._folders else None


def _start() -> None:
    """This runs inside the program's `import`, which must succeed whatever happens here."""
    import json

    settings = json.loads(str(_SETTINGS))
    fallback = _FallbackFinder(settings["lend"])
    sys.meta_path.append(fallback)
    try:
        if sys.version_info[:2] < (3, 11):  # noqa: UP036 - this is the program's Python, not ours
            raise RuntimeError("sdkguard needs Python 3.11 or later, and this is " + sys.version.split()[0])
        import sdkguard

        sdkguard.install(**settings["options"])
        _note("guarded")
        if hasattr(sdkguard, "summary"):
            from sdkguard.events.summary import watchers

            watchers.append(lambda cell: _note("count " + json.dumps(cell)))
        else:
            _note("uncounted")
    except Exception as error:
        _note("failed")
        if sys.stderr is not None:
            sys.stderr.write(f"sdkguard run: {sys.executable} runs UNGUARDED: {error}\n")
    finally:
        sys.meta_path.remove(fallback)


def _run_hidden_sitecustomize() -> None:
    """Runs the sitecustomize that this one hides, if there is one."""
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != here]
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError as error:
        if error.name != __name__:
            raise
    finally:
        sys.modules.setdefault(__name__, ours)


if __name__ == "sitecustomize":
    if _SETTINGS:
        _note("started")
        _watcher = _ImportWatcher()
        sys.meta_path.insert(0, _watcher)
        if any(name in sys.modules for name in _WATCHED):  # a .pth file came first
            _watcher.started = True
            _start()
    _run_hidden_sitecustomize()
