"""The protocols that the SDKs speak. Only this package and the rules know their JSON."""

from sdkguard.wires.base import Wire
from sdkguard.wires.chat.request import Chat
from sdkguard.wires.gemini.request import Gemini
from sdkguard.wires.interactions.request import Interactions
from sdkguard.wires.responses.request import Responses

CHAT, RESPONSES, GEMINI, INTERACTIONS = Chat(), Responses(), Gemini(), Interactions()
WIRES: dict[str, Wire] = {wire.name: wire for wire in (CHAT, RESPONSES, GEMINI, INTERACTIONS)}
