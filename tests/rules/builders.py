"""Builders for requests with tools and images, on every wire."""

import base64
import json

from conversations import CHAT, GEMINI, INTERACTIONS, KEY, RESPONSES, connect, send, sound

import sdkguard
from sdkguard.testing import Provider, error

PORT = {"type": "object", "properties": {"port": {"type": "string"}}, "required": ["port"]}
JPEG = b"\xff\xd8\xff\xe0 a photo"
OLD_IMAGE_KEPT = "This is my chart."
EVERY_KIND = ("tool-schema", "schema-shape", "schema-unknown-keyword", "unsupported-parameter", "invalid-image")


def png(name):
    """Its base64 is the same in both alphabets."""
    return b"\x89PNG\r\n\x1a\n\0" + name.encode().hex().encode()


def encoded(data):
    return base64.b64encode(data).decode()


def image(wire, data, label="image/png"):
    url = f"data:{label};base64,{encoded(data)}"
    return {
        CHAT: {"type": "image_url", "image_url": {"url": url}},
        RESPONSES: {"type": "input_image", "image_url": url},
        GEMINI: {"inlineData": {"mimeType": label, "data": encoded(data)}},
        INTERACTIONS: {"type": "image", "mime_type": label, "data": encoded(data)},
    }[wire]


def asks(wire, text, *parts):
    if wire == GEMINI:
        return {"role": "user", "parts": [{"text": text}, *parts]}
    content = [{"type": "input_text" if wire == RESPONSES else "text", "text": text}, *parts]
    if wire == INTERACTIONS:
        return {"type": "user_input", "content": content}
    return {"role": "user", "content": content if parts else text}


def says(wire, text):
    if wire == INTERACTIONS:
        return {"type": "model_output", "content": [{"type": "text", "text": text}]}
    return {"role": "model", "parts": [{"text": text}]} if wire == GEMINI else {"role": "assistant", "content": text}


def tool(name="tide", description="Tide table", parameters=PORT, strict=None):
    return {"name": name, "description": description, "parameters": parameters} | ({"strict": True} if strict else {})


def with_tools(wire, *declarations):
    if wire == GEMINI:
        tools = [{"functionDeclarations": list(declarations)}]
    else:
        tools = [{"type": "function", **({"function": each} if wire == CHAT else each)} for each in declarations]
    return {KEY[wire]: [asks(wire, "When is high water?")], "tools": tools}


def with_result(wire, value):
    history = sound(wire)
    if wire == GEMINI:
        history[2]["parts"][0]["functionResponse"]["response"] = value
    else:
        history[2][{CHAT: "content", RESPONSES: "output", INTERACTIONS: "result"}[wire]] = value
    return {KEY[wire]: history}


def ask(client, wire, body, **more):
    """Sends a REST body. On generateContent, all but the history goes past the SDK's conversion."""
    rest = {key: value for key, value in body.items() if key != KEY[wire]}
    if wire == GEMINI:
        named = {"model": rest.pop("model")} if "model" in rest else {}
        rest = named | {
            "config": {"http_options": {"extra_body": rest}, "automatic_function_calling": {"disable": True}}
        }
    return send(client, wire, body[KEY[wire]], **rest, **more)


def refusing(wire, message, is_faulty, **options):
    """A host that answers with `message` while `is_faulty(body)`, and a guarded client of it."""

    def model(request):
        return error(400, message) if is_faulty(json.loads(json.dumps(request.body, default=dict))) else "ok"

    provider = Provider(model, accept=EVERY_KIND)
    return provider, sdkguard.wrap(connect(provider, wire), **options)
