"""The routes that carry a conversation past the guard. A guarded client that uses one is told so, once."""

import re
import sys
import warnings
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from traceback import walk_stack
from types import ModuleType
from typing import Any, NamedTuple

import wrapt

from sdkguard.config import settings
from sdkguard.config.options import Options
from sdkguard.sdks import bypass
from sdkguard.sdks.functions import Args, Kwargs
from sdkguard.sdks.transport import CallReader
from sdkguard.wires.view import Json, mapping


class Unguarded(NamedTuple):
    name: str
    path: str = ""  # a pattern for the end of a POST's path. Those pass a seam, which calls `notice`.
    sockets: tuple[str, ...] = ()  # the methods that open a WebSocket, as `module:Class.method`
    when: Callable[[Json], object] = lambda body: True  # whether a POST with this body holds a conversation


def _openai(module: str, name: str) -> tuple[str, str]:
    return f"openai.resources.{module}:{name}.connect", f"openai.resources.{module}:Async{name}.connect"


ROUTES = (
    Unguarded(
        "Responses over WebSocket",
        sockets=(*_openai("responses.responses", "Responses"), *_openai("beta.responses.responses", "Responses")),
    ),
    Unguarded(
        "the Realtime API",
        r"/realtime/calls(/[^/]+/accept)?",
        (
            *_openai("realtime.realtime", "Realtime"),
            *_openai("realtime.translations.translations", "Translations"),
            *_openai("beta.realtime.realtime", "Realtime"),
        ),
    ),
    Unguarded(
        "the Live API",
        r"/live/sessions(/[^/]+/(accept|fork))?",
        (
            *_openai("live.live", "Live"),
            *_openai("live.forks", "Forks"),
            *_openai("live.sideband", "Sideband"),
            "google.genai.live:AsyncLive.connect",
        ),
    ),
    Unguarded(
        "Interactions over WebSocket",
        # Not `interactions.connect`, which must see its caller to place a warning of its own.
        sockets=("google.genai._interactions_websocket:InteractionWebSocketConnectionContext._open",),
    ),
    Unguarded(
        "batches",
        r"/batches|/batchPredictionJobs|:batchGenerateContent",
        when=lambda body: body.get("endpoint") != "/v1/embeddings",
    ),
    # These are pieces of a history, and what pairs with them is on the server.
    Unguarded("conversation items", r"/conversations(/[^/]+/items)?", when=lambda body: body.get("items")),
    Unguarded("decisions", r"/decisions"),
    Unguarded("Assistants threads", r"/threads(/runs|/[^/]+/(messages|runs|runs/[^/]+/submit_tool_outputs))?"),
    Unguarded("agent sessions", r"/agents/sessions(/[^/]+/events)?"),
)
_PATHS = [(re.compile(f"(?:{route.path})$"), route) for route in ROUTES if route.path]
_NOT_THE_APPLICATION = ("sdkguard.", "openai.", "google.genai.", "wrapt.")


def notice(client: Any, options: Options, url: str, body: object, reader: CallReader) -> None:
    """Called by a seam for each POST of a guarded client that it leaves to the SDK."""
    path = "/" + url.partition("?")[0].rstrip("/")
    for pattern, route in _PATHS:
        if pattern.search(path) and route.when(mapping(body)):
            reader.in_application = True  # if its filters make the warning an error, that is no bug of ours
            _warn(client, options, route.name)


def _warn(client: Any, options: Options, route: str) -> None:
    """A required rule only adds to the words: to raise would stop programs that use the route on purpose."""
    if not bypass.is_first_use(client, route):
        return
    message = f"sdkguard does not guard {route}: what this client sends there goes out as it is."
    if names := [repr(rule.name) for rule in settings.required(options.rules)]:
        message += f" Not even your required rules run on it: {', '.join(names)}."
    modules = (str(frame.f_globals.get("__name__")) for frame, _ in walk_stack(sys._getframe()))
    inner = list(takewhile(lambda module: module.startswith(_NOT_THE_APPLICATION), modules))
    warnings.warn(message, RuntimeWarning, stacklevel=len(inner) + 1)


def patch_all() -> None:
    for route in ROUTES:
        for place in route.sockets:
            module, _, name = place.partition(":")
            wrapt.register_post_import_hook(partial(_patch, route.name, name), module)


def _patch(route: str, name: str, module: ModuleType) -> None:
    """A plain wrapper will do here, where a tracer that discards it costs only the warning."""
    with suppress(AttributeError):  # older releases lack some
        wrapt.wrap_function_wrapper(module, name, partial(_connect, route))


def _connect(route: str, connect: Any, resource: Any, args: Args, kwargs: Kwargs) -> Any:
    client = getattr(resource, "_api_client", None) or getattr(resource, "_client", None)
    if client is not None and (options := settings.resolve(client)) is not None:
        _warn(client, options, route)
    return connect(*args, **kwargs)
