"""Where a request goes, and in whose name. Everything that is remembered is keyed by what `route_of` says."""

import hashlib
import json
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from sdkguard.wires.base import Wire
from sdkguard.wires.view import Json

_Part = Literal["account", "version", "upstream"]

# What a header or a query parameter says, by the words of its name. The first pattern that fits decides.
_NAMES: tuple[tuple[_Part | None, str], ...] = (
    (None, r"^host$|^x stainless|\b(idempotency|cache|nonce|count|timeout)\b"),
    ("account", r"\b(tenant|org|organi[sz]ation|project|workspace|team|account|customer|subscription)(id)?\b"),
    (None, r"\b(request|trace|span|correlation)\b"),
    ("account", r"\b(api|app|access|client|virtual|session|subscription)?(key|token|secret)\b"),
    ("account", r"\b(o?auth(orization|entication|key|token)?|bearer|jwt|cookie|password|credentials?)\b"),
    (None, r"\b(datadog|envoy|forwarded|original)\b"),
    ("version", r"\b(api ?version|anthropic version|beta)\b"),
    ("upstream", r"\b(providers?|upstream|backend|target|rout(e|er|ing)|config|fallbacks?|tags|pool|cluster)\b"),
    ("upstream", r"\b(model|deployment|region|location|endpoint|host|url|base)\b"),
)
# The same for a body's top-level fields, which gateways add to the API.
ROUTING_FIELDS: dict[str, _Part] = {
    "api_key": "account",
    "api_version": "version",
    **dict.fromkeys(("provider", "providerOptions", "models", "route", "fallbacks", "preset"), "upstream"),
    **dict.fromkeys(("api_base", "base_url", "custom_llm_provider"), "upstream"),
}
# Stored keys have the values of these headers without their names, and in the order given.
_NAMELESS = ("authorization", "api-key", "x-api-key", "openai-organization", "openai-project")


class Route(NamedTuple):
    """Where a request goes, and in whose name. `endpoint` and `account` together identify the account."""

    wire: Wire
    host: str
    model: str
    endpoint: str = ""
    account: str = ""  # a digest, never the key itself
    version: str = ""  # a digest; empty for the SDK's default version of the API
    upstream: str = ""  # a digest of whatever tells a gateway who shall answer; empty if nothing does

    @property
    def via(self) -> tuple[str, ...]:
        """What a route adds to the account and the model. For a plain client that is nothing."""
        return (self.version, self.upstream) if self.version or self.upstream else ()


def route_of(
    wire: Wire, endpoint: str, model: str, body: Json, keys: Sequence[object], labels: Iterable[tuple[str, object]]
) -> Route:
    """`keys` are the client's own credentials. `labels` are the request's headers and query parameters."""
    keys, found = list(keys), dict[_Part, list[str]]()
    for name, value in labels:
        if (part := _part(name)) and isinstance(value, str | int | list):
            if name.lower() in _NAMELESS:
                keys.append(value)
            else:
                found.setdefault(part, []).append(f"{name.lower()}={value}")
    for name in ROUTING_FIELDS.keys() & body.keys():
        if body[name]:
            value = json.dumps(body[name], sort_keys=True, skipkeys=True, default=str)
            found.setdefault(ROUTING_FIELDS[name], []).append(f"{name}={value}")
    account = digest(*keys, *sorted(found.get("account", ())))
    version, upstream = _digest_of(found.get("version")), _digest_of(found.get("upstream"))
    return Route(wire, urlsplit(endpoint).hostname or "", model, endpoint, account, version, upstream)


@lru_cache(maxsize=512)
def _part(name: str) -> _Part | None:
    words = re.sub(r"[\W_]+", " ", name.lower())
    return next((part for part, pattern in _NAMES if re.search(pattern, words)), None)


def _digest_of(values: list[str] | None) -> str:
    return digest(*sorted(values)) if values else ""


def digest(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode(errors="surrogatepass")).hexdigest()[:32]
