"""The kinds of part in a generateContent history, by the field that holds their data."""

from sdkguard.wires.gemini_fields import snake
from sdkguard.wires.kinds import UNKNOWN, Kind
from sdkguard.wires.view import Json

_SPOKEN = Kind("user")  # by whoever has the content's role

KINDS: dict[str, Kind] = {
    "functionCall": Kind("model", partner="functionResponse", id_key="id"),
    "functionResponse": Kind("tool", partner="functionCall", id_key="id", text="functionResponse", shortens=True),
    # The server runs these within the model's turn. A signature may cover them, so they are never shortened.
    "executableCode": Kind("model", by_server=True, partner="codeExecutionResult", text="executableCode"),
    "codeExecutionResult": Kind("model", by_server=True, partner="executableCode", text="codeExecutionResult"),
    "toolCall": Kind("model", by_server=True, partner="toolResponse", text="toolCall"),
    "toolResponse": Kind("model", by_server=True, partner="toolCall", text="toolResponse"),
    **dict.fromkeys(("text", "inlineData", "fileData"), _SPOKEN),
}
_BY_SPELLING = KINDS | {snake(key): kind for key, kind in KINDS.items()}


def kind_of(part: Json) -> Kind:
    return next((_BY_SPELLING[key] for key, data in part.items() if key in _BY_SPELLING and data is not None), UNKNOWN)
