"""How many refusals by real chat templates the guard cures.

Run it from the repository's root, with jinja2 installed: python -m benchmarks.templates FOLDER...

Each template is rendered behind a guarded client. Of those that refuse alike, only one counts. The manual's figures
are from the templates in three packages, which docs/benchmarks.md names and this repository does not hold.
"""

import argparse
import json
import logging
import re
from collections import Counter
from pathlib import Path

import httpx2
import openai
from jinja2 import TemplateSyntaxError

import sdkguard

from .histories import HISTORIES, SIMPLEST, SIMPLEST_WITH_RESULT
from .host import Template

REPLY = {"choices": [{"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": "ok"}}]}
# Each has whether the error keeps its words, and the guard's options.
RUNS = {
    "without guessing": (True, {"disable": ["unknown-refusal"]}),
    "by default": (True, {}),
    "with every error blank": (False, {}),
    "with degrade=True": (True, {"degrade": True}),
}


def templates(folders):
    """Those that take a plain talk, and of those that refuse the same histories in the same words, only the first."""
    distinct = {}
    for path in sorted(path for folder in folders for path in folder.rglob("*.jinja")):
        try:
            template = Template(path)
        except TemplateSyntaxError:
            continue
        refusals = tuple(map(template.refusal, HISTORIES.values()))
        if template.refusal(SIMPLEST) is None:
            distinct.setdefault(refusals, template)
    return list(distinct.values())


def attempt(template, body, has_words, options):
    """The count of requests if one was accepted with every text kept, and otherwise None."""
    sent = []

    def answer(request):
        sent.append(json.loads(request.content))
        if (refusal := template.refusal(sent[-1])) is None:
            return httpx2.Response(200, json=REPLY)
        return httpx2.Response(400, json={"error": {"message": refusal if has_words else ""}})

    sdkguard.reset()
    http = httpx2.Client(transport=httpx2.MockTransport(answer))
    client = sdkguard.wrap(openai.OpenAI(api_key="fake", base_url="http://localhost/v1", http_client=http), **options)
    try:
        client.chat.completions.create(model="local-model", **body)
    except openai.BadRequestError:
        return None
    return len(sent) if _texts(body) <= _texts(sent[-1]) else None


def _texts(body):
    return set(re.findall("<.*?>", json.dumps(body["messages"])))


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.templates", description=__doc__.splitlines()[0])
    parser.add_argument("folders", nargs="+", type=Path, help="searched for .jinja files")
    parser.add_argument("--show", action="store_true", help="list what is not cured by default")
    arguments = parser.parse_args()
    logging.getLogger("sdkguard").addHandler(logging.NullHandler())

    found, cases, hopeless = templates(arguments.folders), [], 0
    for template in found:
        takes_results = template.refusal(SIMPLEST_WITH_RESULT) is None
        for name, body in HISTORIES.items():
            if template.refusal(body) is None:
                continue
            if takes_results or all(message["role"] != "tool" for message in body["messages"]):
                cases.append((template, name))
            else:
                hopeless += 1
    if not cases:
        parser.error("no template in those folders refuses any of the histories")
    print(f"{len(found)} templates and {len(HISTORIES)} histories give {len(cases)} refusals.")
    print(f"Another {hopeless} are left out, since their template takes no tool result at all.")
    for run, (has_words, options) in RUNS.items():
        counts = {case: attempt(case[0], HISTORIES[case[1]], has_words, options) for case in cases}
        cured = Counter(filter(None, counts.values()))
        by_requests = ", ".join(f"{cured[count]} in {count}" for count in sorted(cured))
        print(f"{run}: {cured.total()} cured ({cured.total() / len(cases):.0%}); by requests sent: {by_requests}")
        if arguments.show and run == "by default":
            for template, name in (case for case in cases if not counts[case]):
                print(f"  {template.name}, {name}: {template.refusal(HISTORIES[name])[:100]!r}")


main()
