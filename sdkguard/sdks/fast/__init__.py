"""The fast path: a history skips the SDK's slow conversion wherever the bytes come out the same.

It hooks the conversion itself, inside the SDK's methods, so whatever wraps those methods or the requests below them
sees the real messages. Only `sdks.patch_all` and `sdkguard doctor` refer to this package.

One item that is left to the SDK does not slow the others. `tests/fast/` compares both ways, and one difference remains:
writing or hashing a history leaves Python's cached UTF-8 form on each non-ASCII string, which takes memory for as long
as the application keeps that string.
"""

import contextlib
import importlib
from functools import partial
from types import ModuleType

import wrapt

# A module of an SDK, and the one of ours whose `patch` is given it once it has been imported.
_HOOKS = (
    ("openai.resources.chat.completions.completions", "openai"),
    ("openai.resources.responses.responses", "openai"),
    ("openai.resources.beta.responses.responses", "openai"),
    ("openai.resources.responses.input_tokens", "openai"),
    ("openai.resources.beta.responses.input_tokens", "openai"),
    ("openai.lib._chat_completion_resources", "openai"),
    ("openai.lib._response_resources", "openai"),
    ("openai._base_client", "dumps"),
    ("openai._base_client", "urls"),
    ("openai._base_client", "frames"),
    ("google.genai.models", "google"),
)


def patch_all() -> None:
    for theirs, ours in _HOOKS:
        wrapt.register_post_import_hook(partial(_patch, ours), theirs)


def _patch(ours: str, module: ModuleType) -> None:
    with contextlib.suppress(Exception):  # this runs inside the application's import; `status` reports a failure
        importlib.import_module(f"{__name__}.{ours}").patch(module)


def status() -> dict[str, str | None]:
    """By wire: None if its fast path is active, else why it is not. Imports the SDKs and runs the self-checks."""
    from sdkguard.sdks.fast import google, openai

    return {**openai.status(), **google.status()}
