"""Runs a scenario under vcrpy, to record a cassette or to replay one."""

import datetime
import difflib
import json
import re
import tempfile
from contextlib import ExitStack
from functools import lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import vcr
from vcr.errors import CannotOverwriteExistingCassetteException

from cassettes.stage import Stage

FOLDER = Path(__file__).parent
LOCAL = "llama.cpp"
_RANDOM_ID = re.compile(rb"\bcall_[0-9a-f]{24}\b")  # what the guard gives a call that came as text


class Source(NamedTuple):
    """Where a cassette comes from. This is its `recorded_from` metadata."""

    server: str
    url: str
    model: str


class StaleCassette(AssertionError):
    """The scenario no longer sends what was recorded."""


def record(scenario, source, key, path):
    """Replaces the cassette only if the scenario's assertions hold."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder, path.name)
        with _cassette(draft, record_mode="all", filter_sensitive_data=[("<key>", key)]) as cassette:
            cassette.get_metadata("recorded_from", source._asdict())
            cassette.get_metadata("recorded_on", datetime.date.today().isoformat())
            cassette.get_metadata("recorded_with", {name: version(name) for name in ("openai", "google-genai")})
            _play(scenario, source, key, cassette, path)
        draft.replace(path)


def replay(scenario, path):
    with _cassette(path, record_mode="none") as cassette:
        try:
            _play(scenario, Source(**cassette.get_metadata("recorded_from", None)), "not-a-key", cassette, path)
        except Exception as error:
            miss = error.__cause__ or error  # openai reports it as a connection error
            if not isinstance(miss, CannotOverwriteExistingCassetteException):
                raise
            raise _stale(scenario, _difference(cassette, miss.failed_request)) from None
        if not cassette.all_played:
            raise _stale(scenario, f"only {cassette.play_count} of its {len(cassette)} requests were sent")


def _play(scenario, source, key, cassette, path):
    with ExitStack() as cleanup:
        wire = scenario.wire(source.url, key, source.model, cleanup)
        scenario.play(Stage(wire, cassette, hosted=path.parent.name != LOCAL), wire)


def _cassette(path, **options):
    recorder = vcr.VCR(
        match_on=["method", "path", "body"],
        decode_compressed_response=True,
        before_record_request=_bare_request,
        before_record_response=_bare_response,
        skip_patchers=["httplib", "requests", "boto3", "urllib3", "httplib2", "tornado"],
    )
    # vcrpy's own matcher writes a diff for every pair that differs, which takes seconds on a long cassette.
    recorder.register_matcher("body", lambda one, other: _parsed(one.body) == _parsed(other.body))
    return recorder.use_cassette(path, **options)


@lru_cache(maxsize=256)
def _parsed(body):
    """Random ids are numbered as they first appear, so that a result must still answer the same call."""
    numbers = {}
    body = body.encode() if isinstance(body, str) else body
    return json.loads(_RANDOM_ID.sub(lambda found: b"random-id-%d" % numbers.setdefault(found[0], len(numbers)), body))


def _bare_request(request):
    """Headers hold keys, account names and the machine's details, so none is kept."""
    return vcr.request.Request(request.method, request.uri, request.body, {})


def _bare_response(response):
    headers = {name.lower(): value for name, value in response["headers"].items() if name.lower() == "content-type"}
    return response | {"headers": headers}


def _difference(cassette, request):
    if cassette.all_played:
        return f"it has only {len(cassette)} requests, and one more was sent"
    recorded, sent = (
        [f"{each.method} {each.path}", *json.dumps(_parsed(each.body), indent=1, sort_keys=True).splitlines()]
        for each in (cassette.requests[cassette.play_count], request)
    )
    lines = list(difflib.unified_diff(recorded, sent, "recorded", "sent", n=2, lineterm=""))
    return "\n".join([f"request {cassette.play_count + 1} differs", *lines[:40]])


def _stale(scenario, reason):
    return StaleCassette(f"{reason}\nIf that is intended, run: python -m cassettes.record {scenario.name}")
