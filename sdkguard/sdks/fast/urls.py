"""openai parses and joins the same two URLs in every call. Caching the result offsets much of the guard's cost."""

from functools import wraps
from types import ModuleType
from typing import Any

from sdkguard.config import settings

_KNOWN_NAMES = {"URL", "is_relative_url", "base_url", "raw_path", "lstrip", "copy_with"}


def patch(base_client: ModuleType) -> None:
    found = base_client.BaseClient._prepare_url
    original = getattr(found, "sdkguard_original", found)
    code = original.__code__
    if (
        code.co_argcount != 2
        or code.co_kwonlyargcount
        or code.co_freevars
        or not _KNOWN_NAMES.issuperset(code.co_names)
    ):
        return  # it may now depend on something else

    @wraps(original)
    def _prepare_url(self: Any, url: str) -> Any:
        if not settings.is_fast(self):
            return original(self, url)
        base, last = self.base_url, getattr(self, "_sdkguard_url", None)
        if last is None or last[0] is not base or last[1] != url:
            last = self._sdkguard_url = base, url, original(self, url)
        return last[2]

    vars(_prepare_url)["sdkguard_original"] = original
    base_client.BaseClient._prepare_url = _prepare_url
