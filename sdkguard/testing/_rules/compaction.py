"""What ``responses.compact`` refuses although ``responses.create`` takes it."""

from .._incoming import Incoming
from .._items import kind_of
from .._script import Error
from .fields import UNKNOWN
from .rule import OPENAI, Found, rule

_UPDATE = "The 'configuration_update' item type is not supported with compaction."


@rule("unsupported-parameter", {OPENAI: UNKNOWN})
def parameter_of_create(request: Incoming) -> Found:
    yield from ({"path": key} for key in ("include", "store", "stream", "truncation") if key in request.body)


# No report quotes this refusal. The wording is the simulation's, after OpenAI's other refusals of the item.
@rule("update-in-compaction", {OPENAI: Error(_UPDATE, code="unsupported_value", param="input[{i}].type")})
def update(request: Incoming) -> Found:
    yield from ({"i": i} for i, item in enumerate(request.items) if kind_of(item) == "configuration_update")
