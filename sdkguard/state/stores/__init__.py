"""Where remembered state lives: memory, SQLite or Redis behind one small protocol."""

from sdkguard.config.store import Store

from .memory import MemoryStore

__all__ = ["DEFAULT_STORE", "MemoryStore", "Store", "open_store"]

_ALLOWED = (
    "store must be None (memory), 'sqlite:///relative/path', 'sqlite:////absolute/path', "
    "a redis://, rediss:// or unix:// URL, or an object with get, put and add methods"
)
DEFAULT_STORE = MemoryStore()
_opened: dict[str | None, Store] = {None: DEFAULT_STORE}


def open_store(spec: str | Store | None) -> Store:
    """The store that the `store` option names: one instance per URL and process. It connects on first use."""
    if spec is None or isinstance(spec, str):
        if spec not in _opened:
            _opened.setdefault(spec, _from_url(str(spec)))  # racing threads all get the first one
        return _opened[spec]
    if isinstance(spec, type):
        raise TypeError(f"{_ALLOWED}; got the class {spec.__name__}, not an instance of it")
    if not isinstance(spec, Store):
        raise TypeError(f"{_ALLOWED}; got {type(spec).__name__}")
    return spec


def _from_url(url: str) -> Store:
    if url.startswith("sqlite:///"):
        from .sqlite import SQLiteStore

        if "=" in url.partition("?")[2]:  # it would become part of the file's name, and so another store
            raise ValueError("store: a sqlite:/// URL is only a path, and takes no query")
        return SQLiteStore(url.removeprefix("sqlite:///"))
    if url.startswith(("redis://", "rediss://", "unix://")):
        from .redis import RedisStore

        return RedisStore(url)
    # No part of the string is shown: in a mistyped URL any part can be the password.
    raise ValueError(f"{_ALLOWED}; got a string that starts with none of these")
