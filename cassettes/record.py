"""Record the cassettes again: from the local server, and from OpenAI or Google when their keys are set."""

import argparse
import fnmatch
import logging
import os
import sys
import time
import traceback
from pathlib import Path
from typing import NamedTuple

import pytest

from cassettes import tape
from cassettes.scenarios import SCENARIOS
from cassettes.server import NO_PARSING, install, serve
from cassettes.stage import WINDOW
from cassettes.wires import Chat, Gemini, Responses


class Hosted(NamedTuple):
    key_variable: str
    url: str
    model: str
    wires: tuple


HOSTED = {
    "openai": Hosted("OPENAI_API_KEY", "https://api.openai.com/v1", "gpt-4.1-mini", (Chat, Responses)),
    "google": Hosted("GEMINI_API_KEY", "https://generativelanguage.googleapis.com", "gemini-flash-latest", (Gemini,)),
}


def main(argv=None):
    parser = _parser()
    options = parser.parse_args(argv)
    for pattern in options.names:
        if not fnmatch.filter(SCENARIOS, pattern):
            parser.error(f"no scenario matches {pattern!r}; choose from {', '.join(SCENARIOS)}")
    chosen = [each for name, each in SCENARIOS.items() if any(fnmatch.fnmatch(name, p) for p in options.names)]
    keyed = [name for name, host in HOSTED.items() if os.environ.get(host.key_variable)]
    sources = options.sources or [tape.LOCAL, *keyed]
    for name in (HOSTED.keys() - keyed) & set(sources):
        parser.error(f"recording from {name} needs {HOSTED[name].key_variable}")

    outcomes = []
    for name in dict.fromkeys(sources):
        takes = _local(chosen, options.cache) if name == tape.LOCAL else _hosted(chosen, name, vars(options)[name])
        try:
            outcomes += [_record(*take, options.folder / name) for take in takes]
        except install.SetupError as error:
            parser.exit(1, f"error: {error}\n")
    if not outcomes:
        parser.error(f"none of these scenarios can be recorded from {' or '.join(sources)}")
    print(f"{sum(outcomes)} of {len(outcomes)} cassettes recorded")
    return 0 if all(outcomes) else 1


def _parser():
    parser = argparse.ArgumentParser(prog="python -m cassettes.record", description=__doc__)
    add = parser.add_argument
    add("names", nargs="*", default=["*"], metavar="NAME", help="a scenario, or a pattern such as 'overflow-*'")
    add("--from", dest="sources", action="append", choices=[tape.LOCAL, *HOSTED], help="record only from this source")
    add("--cache", help="where the local server is installed (default: $SDKGUARD_SERVER_CACHE or .cache)")
    add("--folder", type=Path, default=tape.FOLDER, help="where the cassettes go (default: cassettes/)")
    for name, host in HOSTED.items():
        add(f"--{name}-model", dest=name, default=host.model, metavar="MODEL", help="default: %(default)s")
    return parser


def _local(scenarios, cache):
    groups = {}
    for each in scenarios:
        groups.setdefault((each.parse_calls, each.template), []).append(each)
    for setup, group in groups.items():
        yield from _on_one_server(group, cache, *setup)


def _on_one_server(scenarios, cache, parse_calls, template):
    gemini = any(each.wire is Gemini for each in scenarios)
    with serve(cache=cache, context=WINDOW, gemini=gemini, parse_calls=parse_calls, template=template) as server:
        for each in scenarios:
            name, url = f"llama.cpp build {install.LLAMA_BUILD}", server.openai_url
            if not parse_calls:
                name = f"{name} with {NO_PARSING}"
            if template:
                name = f"{name} with the template {template} of TRL {install.TRL_VERSION}"
            if each.wire is Gemini:
                name, url = f"{name} behind LiteLLM {install.LITELLM_VERSION}", server.gemini_url
            yield each, tape.Source(name, url, server.model), server.api_key


def _hosted(scenarios, name, model):
    host = HOSTED[name]
    for each in scenarios:
        if each.hosted and each.wire in host.wires:
            yield each, tape.Source(name, host.url, model), os.environ[host.key_variable]


def _record(scenario, source, key, folder):
    print(f"{folder.name}/{scenario.name}", end=" ", flush=True)
    started = time.monotonic()
    try:
        tape.record(scenario, source, key, folder / f"{scenario.name}.yaml")
    except (Exception, pytest.fail.Exception):
        print("failed, and is left as it was", flush=True)
        print(traceback.format_exc(-2).replace(key, "<key>"), file=sys.stderr)
        return False
    print(f"{time.monotonic() - started:.0f} s")
    return True


if __name__ == "__main__":
    logging.getLogger("sdkguard").setLevel(logging.ERROR)  # the scenarios cause its warnings on purpose
    sys.exit(main())
