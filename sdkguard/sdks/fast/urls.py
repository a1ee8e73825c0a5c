"""openai parses and joins the same two URLs in every call. Remembering the result pays for much of the guard."""

import inspect
from types import ModuleType
from typing import Any

from sdkguard import settings
from sdkguard.sdks.patching import patch_method

_PURE = {"URL", "is_relative_url", "base_url", "raw_path", "lstrip", "copy_with"}


def patch(base_client: ModuleType) -> None:
    client = base_client.BaseClient
    if _PURE.issuperset(inspect.unwrap(client._prepare_url).__code__.co_names):  # it uses nothing else that can change
        patch_method(client, "_prepare_url", _prepare_url)


def _prepare_url(wrapped: Any, client: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Any:
    if kwargs or not settings.is_fast(client):
        return wrapped(*args, **kwargs)
    base, last = client.base_url, vars(client).get("_sdkguard_url")
    if last is None or last[0] is not base or last[1] != args:
        last = client._sdkguard_url = base, args, wrapped(*args)
    return last[2]
