"""Reads from an openai client and request what `route_of` needs to tell routes and accounts apart."""

import os
from typing import Any

from sdkguard.sdks.http import default_headers
from sdkguard.state.route import ROUTING_FIELDS, Route, route_of
from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json


def read_route(client: Any, options: Any, wire: Wire, body: Json) -> Route:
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
    given, latest = (wire, url, model, keys, labels, client._client.headers.raw), vars(client).get("_sdkguard_route")
    is_plain = ROUTING_FIELDS.keys().isdisjoint(body)
    if is_plain and latest is not None and latest[0] == given:
        route: Route = latest[1]
        return route
    route = route_of(wire, str(url), model, body, keys, [*labels, *default_headers(client._client)])
    if is_plain:
        client._sdkguard_route = given, route
    return route


def share_account(client: Any, twin: Any) -> None:
    """Gives a copy of an openai client the same stand-in account, if it gets its key from the same function."""
    provider = getattr(client, "_api_key_provider", None)
    if provider and provider is getattr(twin, "_api_key_provider", None):
        twin._sdkguard_account = _stand_in_account(client)


def _stand_in_account(client: Any) -> str:
    """A key that a function supplies is not known before sending, so the client and its copies count as one account."""
    account: str = vars(client).setdefault("_sdkguard_account", os.urandom(16).hex())
    return account
