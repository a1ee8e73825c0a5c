"""What has been released keeps working. A name may be added here, and never removed or changed."""

import argparse
import dataclasses
import inspect
import re
from pathlib import Path

import sdkguard
import sdkguard.testing
from sdkguard.api.checks import OptionKwargs
from sdkguard.cli.arguments import parser
from sdkguard.config.options import Options
from sdkguard.rules import NAMES, RESERVED
from sdkguard.wires import WIRES

RULES = """
argument-type arguments-as-object arguments-encoded-twice attachments-unsupported cache-miss call-as-text call-id-format
call-without-result call-without-user-turn caller-mismatch consecutive-updates content-not-list content-not-string
content-part-type content-wrong-type context-overflow cut-stream dead-reference developer-role dropped-connection
dropped-state duplicate-call-id duplicate-item-id duplicate-result duplicate-tool empty-arguments empty-content
empty-reply empty-tool-calls ends-with-model-turn error-in-reply extra-field extra-tool-field failed-generation
follower-without-reasoning foreign-item foreign-reasoning-item history-name-format hosted-item hosted-tool-unsupported
image-outside-user-message image-refused images-unsupported invalid-arguments invalid-encrypted-content invalid-role
invalid-signature item-id-format joined-calls json-as-object json-behind-reasoning json-beside-tools json-in-fence
json-not-mentioned json-object-unsupported json-schema-unsupported lone-surrogate malformed-stream missing-field
missing-namespace missing-parameter missing-reasoning-content missing-signature mixed-response-parts named-tool-choice
non-json-value output-limit reasoning-in-content reasoning-without-follower ref-in-result repeated-hidden-call
response-schema result-mismatch result-not-adjacent result-not-object result-without-call role-order split-model-turn
split-results stalled-stream system-position system-unsupported text-beside-call too-many-calls too-many-images
tool-description-length tool-name-format tool-schema tools-unsupported unescaped-arguments unknown-refusal unpaired-item
unstored-item-id unsupported-parameter vertex-call-id wrong-finish wrong-media-type wrong-tool-name
"""
OPTIONS = {
    "mode": "repair",
    "unpaired": "fill",
    "disable": frozenset(),
    "enable": frozenset(),
    "degrade": False,
    "on_event": None,
    "max_input_tokens": None,
    "tools": (),
    "compress": False,
    "scope": None,
    "rules": (),
    "fast": True,
    "store": None,
}
REPAIRS = "--unpaired --disable --enable --degrade --max-input-tokens"
FLAGS = {
    "demo": "",
    "explain": "--list",
    "check": f"--host --model --wire --strict --transcripts --fix --json {REPAIRS}",
    "run": f"--mode {REPAIRS} --compress --scope --store --no-fast -q --quiet",
    "doctor": "--store",
}


def signature(function):
    plain = inspect.signature(function)
    parameters = [each.replace(annotation=each.empty) for each in plain.parameters.values()]
    return str(plain.replace(parameters=parameters, return_annotation=plain.empty))


def test_the_public_names():
    assert " ".join(getattr(sdkguard, name).__name__ for name in sdkguard.__all__) == (
        "Event InvalidConversation Reply Request Store ToolCall capture install repair reply_rule required reset"
        " summary uninstall unwrap using wrap"
    )
    assert " ".join(sdkguard.testing.__all__) == (
        "Exchange Provider Request call cut_off disconnect empty error finish item keep_alive malformed say"
        " stream_error think"
    )


def test_the_functions_arguments():
    assert {name: signature(getattr(sdkguard, name)) for name in sdkguard.__all__ if name.islower()} == {
        "capture": "(*, bodies=False)",
        "install": "(**options)",
        "repair": "(body, wire='openai-chat', host='api.openai.com', model=None, **options)",
        "reply_rule": "(function)",
        "required": "(rule)",
        "reset": "()",
        "summary": "()",
        "uninstall": "()",
        "unwrap": "(client)",
        "using": "(**options)",
        "wrap": "(client, **options)",
    }
    assert [signature(getattr(sdkguard.Store, name)) for name in ("get", "put", "add")] == [
        "(self, keys)",
        "(self, items, ttl)",
        "(self, items, ttl)",
    ]


def test_the_options_and_their_defaults():
    assert dataclasses.asdict(Options()) == OPTIONS
    assert set(OptionKwargs.__annotations__) == set(OPTIONS)
    manual = (Path(__file__).parents[2] / "docs/options.md").read_text()
    assert set(re.findall(r"^\| `(\w+)` \|", manual, re.MULTILINE)) == set(OPTIONS)


def test_the_fields_of_an_event():
    fields = " ".join(field.name for field in dataclasses.fields(sdkguard.Event))
    assert fields == "rule message path lossy model request_id before after scope host wire mode"


def test_what_a_users_rule_can_call():
    methods = "get text question replace insert_before insert_after append set remove report may_degrade"
    assert [name for name in methods.split() if not callable(getattr(sdkguard.Request, name, None))] == []


def test_the_names_of_rules_and_wires():
    assert sorted(NAMES) == RULES.split()
    assert sorted(WIRES) == ["gemini-generate", "gemini-interactions", "openai-chat", "openai-responses"]


def test_no_further_name_is_closed_to_users_rules():
    assert len(RESERVED) == 55


def test_the_commands_and_their_flags():
    def flags(command):
        return {flag for action in command._actions for flag in action.option_strings} - {"-h", "--help"}

    top = parser()
    [commands] = [action.choices for action in top._actions if isinstance(action, argparse._SubParsersAction)]
    assert flags(top) == {"--version"}
    assert {name: flags(each) for name, each in commands.items()} == {k: set(v.split()) for k, v in FLAGS.items()}
