"""Images and other attachments, wherever a wire keeps them."""

import base64
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from sdkguard.wires.content import Content
from sdkguard.wires.gemini_fields import get, put, spelled
from sdkguard.wires.view import Entry, Json, mapping, without

_IMAGES, _FILES = ("image_url", "input_image", "image"), ("input_file", "file", "document")
_KINDS = {
    **dict.fromkeys(_IMAGES, "image"),
    **dict.fromkeys(("input_audio", "audio_url", "audio"), "audio"),
    **dict.fromkeys(("input_video", "video_url", "video"), "video"),
    **dict.fromkeys(_FILES, "file"),
}
_BLOBS = ("inlineData", "inline_data", "fileData", "file_data")
_PAYLOADS = {"data", "uri", "result", "image_url", "input_audio", "file", "file_data", "file_id", "file_url"}
_SOURCES = ("url", "data", "image_url", "file_data", "file_url", "file_id", "uri", "fileUri", "file_uri")
_HOLDERS = ("content", "parts", "output", "result")
_DATA_URL = re.compile(r"data:([^,]{0,200}?);base64,")
_MAGIC = {
    "image/png": rb"\x89PNG",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8",
    "image/webp": rb"RIFF....WEBP",
    "image/heic": rb"....ftyphe[iv]",
    "image/heif": rb"....ftypm[is]f1",
    "image/avif": rb"....ftypavi",
    "image/bmp": rb"BM....\0\0",
    "image/tiff": rb"II\*\0|MM\0\*",
    "application/pdf": rb"%PDF-",
}


class Medium(NamedTuple):
    """One attachment, read from a content part of any wire."""

    part: Json
    kind: str  # image, audio, video or file
    label: str  # the media type that it claims, if any
    source: str  # base64, a data URL, an address or a file's id
    start: int | None  # where the base64 begins in `source`; None if the data is elsewhere
    in_result: bool = False  # inside a Gemini function response

    def decoded(self, characters: int | None = None) -> bytes:
        text = "" if self.start is None else self.source[self.start : characters and self.start + characters]
        try:
            return base64.b64decode(text.replace("-", "+").replace("_", "/") + "==")
        except ValueError:
            return b""

    def sniffed(self) -> str | None:
        """The media type that its first bytes show."""
        head = self.decoded(32)
        return next((label for label, magic in _MAGIC.items() if re.match(magic, head, re.DOTALL)), None)

    def detached(self) -> Json:
        """The part as it can stand outside a result. The Gemini API takes a display name only inside one."""
        blobs = (key for key in _BLOBS if _is_blob(self.part, key))
        return self.part | {key: without(self.part[key], "displayName", "display_name") for key in blobs}

    def labelled(self, label: str) -> Json:
        """The part, with the same data under another media type."""
        part = self.part
        key = next((key for key in _BLOBS if _is_blob(part, key)), None)
        if key:
            return {**part, key: put(part[key], "mimeType", label)}
        if part["type"] in ("image", "audio", "video", "document"):
            return {**part, "mime_type": label}
        url = f"data:{label};base64,{self.source[self.start :]}"
        inner = part.get(part["type"])
        holder = {k: url if v is self.source else v for k, v in (inner if isinstance(inner, dict) else part).items()}
        return {**part, part["type"]: holder} if isinstance(inner, dict) else holder


def media(entries: Sequence[Entry]) -> Iterator[tuple[int, Medium]]:
    """Each attachment, with the index of its entry."""
    for index, entry in enumerate(entries):
        if not isinstance(entry.item.get("content"), str):
            yield from ((index, medium) for medium in _within(entry.item))


def media_type(part: dict[str, Any]) -> str | None:
    """What a content part attaches, as the start of a MIME type; None if it is no attachment."""
    kind = part.get("type")
    if kind is None:
        for key in _BLOBS:
            if isinstance(blob := part.get(key), dict):
                return str(blob.get("mimeType") or blob.get("mime_type"))
    elif _PAYLOADS.isdisjoint(part):  # a tool's listing may call its entries "file" or "image" too
        return None
    elif kind in _IMAGES or kind in ("computer_screenshot", "image_generation_call"):
        return "image"
    elif kind in _FILES or kind in ("input_audio", "audio", "video"):
        data = part.get("file_data") or mapping(part.get("file")).get("file_data")
        return data[5:40] if isinstance(data, str) else str(part.get("mime_type"))
    return None


def is_question(entries: Sequence[Entry], index: int, question: int) -> bool:
    """Whether the entry is the latest user message, or a bare piece of content that stands for it."""
    return index == question or (index > question and _read(entries[index].item) is not None)


def rewritten(content: Content, entry: Entry, change: Callable[[Medium], Json | str]) -> Json:
    """The entry's item, with each attachment replaced by the part or the text that `change` gives for it."""

    def changed(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        if medium := _read(part):
            new = change(medium)
            return content.text_part(new, entry.role) if isinstance(new, str) else new
        if isinstance(result := get(part, "functionResponse"), dict) and _is_list(result.get("parts")):
            return put(part, "functionResponse", _changed_result(result, change))
        return part | {key: [changed(inner) for inner in part[key]] for key in _HOLDERS if _is_list(part.get(key))}

    item: Json = changed(entry.item)
    return item


def _changed_result(result: Json, change: Callable[[Medium], Json | str]) -> Json:
    """A Gemini result's parts cannot be text, so that goes into its response."""
    parts = [change(medium) if (medium := _read(mapping(part), in_result=True)) else part for part in result["parts"]]
    notes = [part for part in parts if isinstance(part, str)]
    if not notes:
        return {**result, "parts": parts}
    response, key = mapping(result.get("response")), "attachments"
    while key in response:
        key += "_"
    kept = [part for part in parts if not isinstance(part, str)]
    return {**without(result, "parts"), "response": {**response, key: notes}, **({"parts": kept} if kept else {})}


def _within(part: Any, in_result: bool = False) -> Iterator[Medium]:
    if not isinstance(part, dict):
        return
    if medium := _read(part, in_result):
        yield medium
        return
    holder = mapping(get(part, "functionResponse")) or part
    for key in _HOLDERS:
        if _is_list(holder.get(key)):
            for inner in holder[key]:
                if isinstance(inner, dict) and "text" not in inner:
                    yield from _within(inner, holder is not part)


def _read(part: Json, in_result: bool = False) -> Medium | None:
    name = part.get("type")
    if name is None:
        key = spelled(part, "inlineData" if get(part, "inlineData") else "fileData")
        if not _is_blob(part, key):
            return None
        holder, kind = part[key], None
    elif isinstance(name, str) and name in _KINDS:
        inner = part.get(name)
        holder, kind = inner if isinstance(inner, dict) else {"url": inner, **part}, _KINDS[name]
    else:
        return None
    key = next((key for key in _SOURCES if isinstance(holder.get(key), str)), "")
    if not key:
        return None  # a row of data can have such a `type` too
    source, label = holder[key], str(get(holder, "mimeType") or "")
    start = 0 if key == "data" or (key in ("url", "image_url") and ":" not in source[:16]) else None
    if inline := _DATA_URL.match(source):
        label, start = inline[1], inline.end()
    family = label.partition("/")[0]
    kind = kind or (family if family in ("image", "audio", "video") else "file")
    return Medium(part, kind, label, source, start, in_result)


def _is_blob(part: Json, key: str) -> bool:
    return isinstance(part.get(key), dict)


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)
