"""Images, on every wire."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from .._incoming import Incoming
from .._memory import Json, decode
from .._script import Error
from .._wires.generate import camel
from .rule import GOOGLE, OPENAI, Found, rule

_UNREADABLE = (
    "Unable to process input image. Please retry or report in "
    "https://developers.generativeai.google/guide/troubleshooting"
)
_GEMINI_TYPES = ("image/png", "image/jpeg", "image/webp", "image/heic", "image/heif", "image/gif", "image/avif")
_MAGIC = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8|RIFF....WEBP|....ftyp", re.DOTALL)


class _Image(NamedTuple):
    i: int
    role: str | None
    mime: str | None  # None for an image given by its address
    source: str  # base64 data, or that address


def _images(request: Incoming) -> Iterator[_Image]:
    for i, item in enumerate(request.items):
        for key in ("content", "output", "result", "parts"):
            if isinstance(item.get(key), list):
                yield from (_Image(i, item.get("role"), *found) for part in item[key] for found in _sources(part))


def _sources(part: Any) -> Iterator[tuple[str | None, str]]:
    if not isinstance(part, dict):
        return
    if part.get("type") in ("image_url", "input_image"):
        given = part.get("image_url") or part.get("file_id") or ""
        url = given.get("url", "") if isinstance(given, dict) else given
        inline = re.match(r"data:([^;,]*);base64,", url)
        yield (inline[1], url[inline.end() :]) if inline else (None, url)
    elif part.get("type") == "image":
        yield (part.get("mime_type"), part["data"]) if "data" in part else (None, part.get("uri", ""))
    elif "functionResponse" in part:
        yield from (found for inner in part["functionResponse"].get("parts") or () for found in _sources(camel(inner)))
    elif "inlineData" in part or "fileData" in part:
        yield from _blob(camel(part.get("inlineData") or part["fileData"]))


def _blob(blob: Json) -> Iterator[tuple[str | None, str]]:
    mime = blob.get("mimeType", "")
    if mime.startswith("image/") or (mime and "/" not in mime):
        yield (mime, blob["data"]) if "data" in blob else (None, blob.get("fileUri", ""))


@rule(
    "images-unsupported",
    {
        "deepseek": "Failed to deserialize the JSON body into the target type: messages[{i}]: unknown variant "
        "`image_url`, expected `text`",
        "openrouter": Error("No endpoints found that support image input", 404),
        "groq": "messages[{i}].content must be a string",
        "mistral": Error("Image input is not enabled for this model", code="3051", type="invalid_request_invalid_args"),
        "llama.cpp": Error(
            "image input is not supported - hint: if this is unexpected, you may need to provide the mmproj", 500
        ),
        GOOGLE: "Image input modality is not enabled for models/{model}",
        "any": Error(
            "Invalid content type. image_url is only supported by certain models.", param="messages.[{i}].content"
        ),
    },
    when="text-only",
)
def any_image(request: Incoming) -> Found:
    yield from ({"i": image.i} for image in _images(request))


@rule(
    "attachments-unsupported",
    {
        "mistral": "Audio input is not enabled for this model",
        OPENAI: "Invalid 'messages[{i}]'. Content blocks are expected to be either text or image_url type.",
    },
    when="text-only",
)
def any_audio(request: Incoming) -> Found:
    for i, item in enumerate(request.items):
        if isinstance(parts := item.get("content"), list):
            yield from ({"i": i} for part in parts if isinstance(part, dict) and part.get("type") == "input_audio")


@rule(
    "image-outside-user-message",
    {
        OPENAI: Error(
            "Invalid 'messages[{i}]'. Image URLs are only allowed for messages with role 'user', but this "
            "message with role "
            "'{role}' contains an image URL.",
            code="invalid_value",
            param="messages[{i}]",
        )
    },
)
def misplaced(request: Incoming) -> Found:
    if request.wire == "openai-chat":
        yield from (image._asdict() for image in _images(request) if image.role != "user")


@rule(
    "image-refused",
    {
        GOOGLE: "Provided image is not valid",
        "any": Error(
            "Your input image may contain content that is not allowed by our safety system.",
            code="image_content_policy_violation",
        ),
    },
)
def filtered(request: Incoming) -> Found:
    if refused := {decode(source) or source for source in request.settings.refused_images}:
        yield from ({} for image in _images(request) if (decode(image.source) or image.source) in refused)


@rule("invalid-image", {GOOGLE: "Unsupported MIME type: {mime}"})
def wrong_type(request: Incoming) -> Found:
    yield from ({"mime": image.mime} for image in _images(request) if image.mime and image.mime not in _GEMINI_TYPES)


@rule("invalid-image", {GOOGLE: _UNREADABLE})
def not_an_image(request: Incoming) -> Found:
    yield from ({} for image in _images(request) if image.mime and not _MAGIC.match(decode(image.source[:16]) or b""))
