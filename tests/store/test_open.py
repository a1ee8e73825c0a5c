import subprocess
import sys
import traceback
from pathlib import Path

import pytest

from sdkguard.state.stores import MemoryStore, open_store


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


def test_none_is_the_one_memory_store_and_an_object_is_itself():
    own = MemoryStore()
    assert isinstance(open_store(None), MemoryStore)
    assert open_store(None) is open_store(None)
    assert open_store(own) is own


@pytest.mark.parametrize(
    "url", ["sqlite:///{}/a.db", "redis://:p%40ss@127.0.0.1:1/2", "rediss://127.0.0.1:1", "unix://{}/a@b.sock?db=1"]
)
def test_a_url_gives_one_instance_without_any_io(url, tmp_path, monkeypatch):
    monkeypatch.setattr("socket.socket.connect", lambda *_: pytest.fail("connected"))
    assert open_store(url.format(tmp_path)) is open_store(url.format(tmp_path))
    assert list(tmp_path.iterdir()) == []


def test_sqlite_paths_are_literal_and_fixed_when_opened(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    stores = [open_store(f"sqlite:///{path}") for path in ("relative.db", "~/home.db", tmp_path / "a %20?#.db")]
    monkeypatch.chdir(tmp_path.parent)
    for store in stores:
        store.put({"a": b""}, 60)
    assert {path.name for path in tmp_path.glob("*.db")} == {"relative.db", "home.db", "a %20?#.db"}


@pytest.mark.parametrize(
    ("spec", "kind", "says"),
    [
        ("", ValueError, "store must be None"),
        ("state.db", ValueError, "sqlite:///relative"),
        ("sqlite://state.db", ValueError, "sqlite:///relative"),
        ("sqlite:///", ValueError, "path of a file"),
        ("sqlite:///:memory:", ValueError, "store=None"),
        ("postgres://me:hunter2@127.0.0.1/db", ValueError, "redis://"),
        ("me:hunter2@127.0.0.1", ValueError, "redis://"),
        ("redis://me:hunter2", ValueError, "host"),
        ("redis://me:hunter2/x@127.0.0.1", ValueError, "percent-encoded"),
        ("redis://me:12#hunter2@127.0.0.1", ValueError, "percent-encoded"),
        ("redis://me:[hunter2]@[127.0.0.1", ValueError, "percent-encoded"),
        ("redis://:hunter2@127.0.0.1?socket_timeout=soon", ValueError, "option"),
        ("redis://:hunter2@127.0.0.1?no_such_option=1", ValueError, "option"),
        (b"redis://:hunter2@127.0.0.1", TypeError, "got bytes"),
        (Path("state.db"), TypeError, "got PosixPath"),
        ({}, TypeError, "get, put and add"),
        (MemoryStore, TypeError, "not an instance"),
    ],
)
def test_anything_else_says_what_is_allowed_and_shows_no_password(spec, kind, says):
    with pytest.raises(kind, match=says) as caught:
        open_store(spec)
    assert "hunter2" not in "".join(traceback.format_exception(caught.value))


def test_backends_are_imported_on_first_use():
    done = python(
        "import sys, sdkguard.state.stores as s; s.open_store(None); print({'sqlite3', 'redis'} & set(sys.modules))"
    )
    assert done.stdout == "set()\n"


def test_a_missing_redis_package_names_the_extra():
    done = python(
        "import sys, sdkguard.state.stores as s; sys.modules['redis'] = None; s.open_store('redis://127.0.0.1:1')"
    )
    assert done.stderr.endswith("ImportError: a Redis store needs the redis package: pip install redis\n")


def test_a_sqlite_url_with_a_query_is_refused():
    with pytest.raises(ValueError, match="takes no query"):
        open_store("sqlite:///state.db?timeout=5")
