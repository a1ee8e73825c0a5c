"""The repairs of a schema that suit any host, and which of them an error points at."""

from collections.abc import Iterable, Iterator

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.clues.paths import folded
from sdkguard.rules.schemas import gemini, openai
from sdkguard.rules.schemas.narrow import Narrowing, keywords
from sdkguard.rules.schemas.plain import plain
from sdkguard.wires.schema_walk import COMBINATORS, mapped
from sdkguard.wires.view import Json, mapping

PLAIN, SPARE, WITHOUT = "plain", "spare", "without "
_DESCRIPTIONS, _REQUIRED, _CLOSED = "with description", "with required", "with additionalProperties"
ABOUT_SCHEMAS = r"schema|grammar|keyword|\bproperties[.\[/'\"]|\.parameters\b|\bparameters[.\[/]"
# What an error says of a keyword that the host misses.
_MISSED = {
    _DESCRIPTIONS: r"(attribute|missing|KeyError|no)\W{1,3}description"
    r"|description\W{1,3}(is |field )?(a )?(required|missing)",
    _REQUIRED: r"(attribute|missing|KeyError)\W{1,2}['\"`]required['\"`]|\brequired['\"`]? (must|should) be",
    _CLOSED: r"(attribute|missing|KeyError)\W{1,3}additionalProperties"
    r"|additionalProperties.{0,60}\b(must|should|has to|needs to|required to) be (set|false|supplied)",
}
# Nearly every error has the word `type` somewhere.
_BLAMES_TYPE = (
    r"\.type\b|\btype['\"`]? (is not defined|key|field|must|array|list)|(list of|union|multiple|array of) types"
)


def pointed_at(clues: Clues, schemas: Iterable[Json]) -> Iterator[str]:
    """A detail for each keyword of these schemas that the error names, and for each that it misses."""
    missed = [detail for detail, wording in _MISSED.items() if clues.says(wording)]
    yield from missed
    is_about_schemas, text = clues.says(ABOUT_SCHEMAS), folded(clues.text)
    for key in sorted({gemini.keyword(key) for schema in schemas for key in keywords(schema)}):
        if key == "type":
            is_named = is_about_schemas and clues.says(_BLAMES_TYPE)
        else:  # a keyword that is an everyday word, such as `pattern`, counts only in an error about a schema
            is_marked = not (key.isalpha() and key.islower()) and key in clues.text
            is_named = (is_about_schemas or is_marked) and folded(key) in text and clues.names(key)
        if is_named and f"with {key}" not in missed:
            yield WITHOUT + key


def refused_keywords(request: Request) -> list[str]:
    return [detail.removeprefix(WITHOUT) for detail in request.details if detail.startswith(WITHOUT)]


def for_any_host(request: Request, holder: Json, key: str, path: str, *, of_arguments: bool) -> Json:
    """The holder, with its schema under `key` as the running rule's details ask."""
    details, given, refused = request.details, holder.get(key), refused_keywords(request)
    if not isinstance(given, dict):
        return holder
    schema, lossy, is_strict = given, False, holder.get("strict") is True
    if refused or PLAIN in details or SPARE in details:
        whole = plain(given, of_arguments=of_arguments)
        whole = (is_strict and openai.strict(whole, ())) or whole
        narrowing = Narrowing(None if SPARE in details else refused, of_arguments, is_strict or not of_arguments)
        narrow = narrowing.schema(whole) if refused or SPARE in details else whole
        if (lossy := narrow != whole) or PLAIN in details:
            schema = narrow
    if _DESCRIPTIONS in details:
        schema = mapped(schema, _with_descriptions)
    if _REQUIRED in details:
        schema = mapped(schema, lambda node: {"required": [], **node} if "properties" in node else node)
    if _CLOSED in details:
        schema = mapped(schema, lambda node: {"additionalProperties": False, **node} if _is_whole(node) else node)
    if schema == given:
        return holder
    message = "put keywords of a schema in words" if lossy else "wrote a schema in a plainer form that asks the same"
    request.report(message, path, lossy=lossy)
    return {**holder, key: schema}


def _is_whole(node: Json) -> bool:
    return "properties" in node and node.keys().isdisjoint(COMBINATORS)


def _with_descriptions(node: Json) -> Json:
    properties = mapping(node.get("properties"))
    bare = {name: inner for name, inner in properties.items() if isinstance(inner, dict) and "$ref" not in inner}
    filled = {name: {**inner, "description": inner.get("description") or name} for name, inner in bare.items()}
    return {**node, "properties": properties | filled} if filled else node
