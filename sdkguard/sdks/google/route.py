"""Reads from a google-genai client and request what `route_of` needs to tell routes and accounts apart."""

import re
import sys
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from sdkguard.sdks.http import default_headers
from sdkguard.state.route import Route, route_of
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json, without

_GOOGLES_PATH = re.compile(r"(.*)/(v\d\w*)/(?:models|tunedModels|projects|publishers|interactions|cachedContents)\b")


def read_route(client: Any, request: Any, wire: Wire, model: str, body: Json) -> Route:
    url = urlsplit(str(request.url))
    # On Interactions, the client's headers are only added further down.
    given = (
        *default_headers(client._httpx_client),
        *(client._http_options.headers or {}).items(),
        *request.headers.items(),
    )
    headers = {name.lower(): value for name, value in given}
    keys = [headers.pop("x-goog-api-key", None) or client.api_key, client.project]
    if client.vertexai and (client.project or client.location) and not client.api_key:
        # The SDK writes these itself, from the first request on, and renews the token every hour.
        headers = without(headers, "authorization", "x-goog-user-project")
    labels: list[tuple[str, object]] = [*headers.items(), *parse_qsl(url.query)]
    if path := _GOOGLES_PATH.match(url.path):
        base, version = path.groups()
        labels += [("base", base or None), ("api-version", None if version == _default_version(client) else version)]
    return route_of(wire, f"{url.scheme}://{url.netloc}", model, body, keys, labels)


def _default_version(client: Any) -> str:
    module = sys.modules["google.genai._api_client"]
    return "v1beta1" if client.vertexai else getattr(module, "GOOGLE_AI_API_DEFAULT_VERSION", "v1beta")
