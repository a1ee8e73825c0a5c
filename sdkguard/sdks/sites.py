"""Reads from each SDK's client and request where a call goes, and in whose name."""

import os
from typing import Any
from urllib.parse import urlsplit

from sdkguard.site import Site, digest
from sdkguard.view import Json
from sdkguard.wires.base import Wire

_CREDENTIALS = ("authorization", "api-key", "x-api-key", "openai-organization", "openai-project")


def of_google(client: Any, request: Any, wire: Wire, model: str, body: Json) -> Site:
    parts = urlsplit(str(request.url))
    account = digest(request.headers.get("x-goog-api-key") or client.api_key, client.project)
    return Site(wire, parts.hostname or "", model, f"{parts.scheme}://{parts.netloc}", account)


def of_openai(client: Any, options: Any, wire: Wire, body: Json) -> Site:
    has_provider = getattr(client, "_api_key_provider", None) is not None
    account = [_stand_in_account(client) if has_provider else client.api_key, client.organization, client.project]
    for headers in filter(None, (client._custom_headers, options.headers)):
        account += [value for name, value in headers.items() if name.lower() in _CREDENTIALS and isinstance(value, str)]
    given = (options.url if "://" in options.url else client.base_url, account)
    # Kept on the client, since a cache of ours would hold its key for longer than the client does.
    known = getattr(client, "_sdkguard_site", None)
    if known is None or known[0] != given:
        endpoint = str(given[0])
        known = client._sdkguard_site = given, urlsplit(endpoint).hostname or "", endpoint, digest(*account)
    return Site(wire, known[1], str(body.get("model") or ""), known[2], known[3])


def _stand_in_account(client: Any) -> str:
    """A key that a function supplies is not known before sending, so the client and its copies count as one account."""
    account: str = vars(client).setdefault("_sdkguard_account", os.urandom(16).hex())
    return account


def share_account(client: Any, twin: Any) -> None:
    if (provider := getattr(client, "_api_key_provider", None)) and provider is getattr(
        twin, "_api_key_provider", None
    ):
        twin._sdkguard_account = _stand_in_account(client)
