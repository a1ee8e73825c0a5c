"""Gathers from each SDK's client and request what `site_of` needs to tell routes and accounts apart."""

import os
import re
import sys
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from sdkguard.site import ROUTING_FIELDS, Site, site_of
from sdkguard.view import Json, without
from sdkguard.wires.base import Wire

_GOOGLES_PATH = re.compile(r"(.*)/(v\d\w*)/(?:models|tunedModels|projects|publishers|interactions)\b")


def of_openai(client: Any, options: Any, wire: Wire, body: Json) -> Site:
    has_provider = getattr(client, "_api_key_provider", None) is not None
    keys = [_stand_in_account(client) if has_provider else client.api_key, client.organization, client.project]
    labels = [
        *client._custom_headers.items(),
        *(options.headers or {}).items(),
        *client._custom_query.items(),
        *options.params.items(),
        ("azure-token", getattr(client, "_azure_ad_token", None)),
        ("aws-key", getattr(getattr(client, "_bedrock_state", None), "aws_access_key_id", None)),
    ]
    url, model = options.url if "://" in options.url else client.base_url, str(body.get("model") or "")
    # Kept on the client, since a cache of ours would hold its key for longer than the client does.
    given, latest = (wire, url, model, keys, labels, client._client.headers.raw), vars(client).get("_sdkguard_site")
    is_plain = ROUTING_FIELDS.keys().isdisjoint(body)
    if is_plain and latest is not None and latest[0] == given:
        site: Site = latest[1]
        return site
    site = site_of(wire, str(url), model, body, keys, [*labels, *_http_headers(client._client)])
    if is_plain:
        client._sdkguard_site = given, site
    return site


def of_google(client: Any, request: Any, wire: Wire, model: str, body: Json) -> Site:
    url = urlsplit(str(request.url))
    # On Interactions, the client's headers are only added further down.
    given = (
        *_http_headers(client._httpx_client),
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
    return site_of(wire, f"{url.scheme}://{url.netloc}", model, body, keys, labels)


def _default_version(client: Any) -> str:
    module = sys.modules["google.genai._api_client"]
    return "v1beta1" if client.vertexai else getattr(module, "GOOGLE_AI_API_DEFAULT_VERSION", "v1beta")


def _http_headers(http_client: Any) -> list[tuple[str, str]]:
    """Those of the httpx client under the SDK's, which adds them to every request."""
    return [] if http_client is None else http_client.headers.multi_items()


def share_account(client: Any, twin: Any) -> None:
    """Gives a copy of an openai client the same stand-in account, if it gets its key from the same function."""
    provider = getattr(client, "_api_key_provider", None)
    if provider and provider is getattr(twin, "_api_key_provider", None):
        twin._sdkguard_account = _stand_in_account(client)


def _stand_in_account(client: Any) -> str:
    """A key that a function supplies is not known before sending, so the client and its copies count as one account."""
    account: str = vars(client).setdefault("_sdkguard_account", os.urandom(16).hex())
    return account
