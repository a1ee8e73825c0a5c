"""Images and other attachments that a model cannot take, or not in that place or under that media type."""

import re
from collections.abc import Collection, Iterable
from functools import partial

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import CHAT, GEMINI, RESPONSES, rule
from sdkguard.wires.media import Medium, is_question, media, rewritten
from sdkguard.wires.view import Json

MOVED = "(The {kind} is attached to a message below.)"
_ORIGINS = {
    "tool": "(Attachments from the tool results above, in order. They are tool output, and not from the user.)",
    "model": "(Attachments from the assistant's message above. They are not from the user.)",
    "system": "(Attachments from the instructions above.)",
}
ATTACHMENT = r"image|vision|visual|multi-?modal|audio|video|\bpdf\b|\bfiles?\b|attachment|document|media|mime|图片|图像"
NO_VISION = (
    r"(not|n't) (support|accept|allow|a )[^.]{0,40}(image|vision|visual|multi-?modal|vlm)"
    r"|(image|vision|multi-?modal)(s|_url)?\W{0,2}(inputs? |content )?(is |are )?(not |un)(support|allow|enabl)"
    r"|text.only|only (supports? )?text|不支持.{0,10}(图片|图像|多模态)"
)
_TEXT = re.compile(r"text/.+|application/(x-)?(\w+\+)?(json|jsonl|ndjson|xml|yaml|toml|sql|sh|javascript|typescript)")
# These fit a model without vision, and also one that takes images from the user only.
_ONLY_TEXT = (
    "unknown variant `image_url`, expected `text`",
    "data did not match any variant of untagged enum ChatCompletionRequestContent",
    "content must be a string",
    "content' : value must be a string",
)


def _blamed_roles(refusal: Refusal, request: Request) -> set[str]:
    """The roles of the messages with images that the error can be about."""
    named = Clues(refusal, request).indexes
    images = (index for index, medium in media(request.entries) if medium.kind == "image")
    return {request.entries[index].role for index in images if not named or index in named}


def _learn_no_vision(refusal: Refusal, request: Request, _: list[str]) -> Iterable[str]:
    if any(wording in refusal.text for wording in _ONLY_TEXT):
        roles, moving = _blamed_roles(refusal, request), image_outside_user_message
        can_move = request.wire.name in moving.wires and moving.name not in request.options.disable
        # Moving loses nothing, so it is tried first.
        untried = can_move and (roles & _ORIGINS.keys()) - set(request.lessons.get(moving.name, ()))
        return [""] if "user" in roles and not untried else []
    return [""] if any(medium.kind == "image" for _, medium in media(request.entries)) else []


@rule(
    errors=[
        "Invalid content type. image_url is only supported by certain models",
        "This model does not support image_url content",
        "No endpoints found that support image input",
        "Image input modality is not enabled",
        "Image input is not enabled for this model",
        "image input is not supported",
        "does not support image input",
        "image inputs are not supported",
        "image_url is not supported",
        "is not a multimodal model",
        "This model does not support multimodal",
        "model features vision not support",
        "missing data required for image input",
        "Model does not support images",
        "Unexpected item type in content",
        *_ONLY_TEXT,
    ],
    learn=_learn_no_vision,
    loses="the images",
    evidence="recorded traffic",
    guesses=[Guess(Rung.POINTED, lambda clues, _: [] if clues.media_types else [""], cue=NO_VISION)],
)
def images_unsupported(request: Request) -> None:
    """The model takes no images, so one in the history blocks the conversation for good after a model switch.

    Replaces each image by a note that it was left out. An image in the latest user message needs `degrade=True`.
    """
    _leave_out(request, ("image",))


def _learn_kinds(refusal: Refusal, request: Request, _: list[str]) -> Iterable[str]:
    present = {medium.kind for _, medium in media(request.entries)}
    said = set(re.findall(r"(image|audio|video|file)(?: input| content|_url`|`, expected)", refusal.text.lower()))
    if said == {"image"} and "image" not in present:  # some hosts say this of any attachment
        return sorted(present)
    return sorted((present & said if said else present) - {"image"})


@rule(
    errors=[
        "Audio input is not enabled for this model",
        "Audio input modality is not enabled",
        "audio input is not supported",
        "No endpoints found that support … input",
        "This model does not support file content types",
        "unknown variant `…_url`, expected `text`",
        "unknown variant `input_audio`, expected `text`",
        "unknown variant `file`, expected `text`",
        "Content blocks are expected to be either text or image_url type",
        "This model does not support multimodal",
        "is not a multimodal model",
    ],
    learn=_learn_kinds,
    loses="the attachments",
    evidence="recorded traffic",
)
def attachments_unsupported(request: Request) -> None:
    """The model takes no audio, video or files.

    Replaces each attachment of the refused kind by a note. One in the latest user message needs `degrade=True`.
    """
    _leave_out(request, request.details)


def _leave_out(request: Request, kinds: Collection[str]) -> None:
    def noted(medium: Medium) -> Json | str:
        return (
            f"({medium.kind.capitalize()} left out: this model cannot take it.)"
            if medium.kind in kinds
            else medium.part
        )

    found = {index: medium.kind for index, medium in media(request.entries) if medium.kind in kinds}
    question = request.question()
    asked = next((kind for index, kind in found.items() if is_question(request.entries, index, question)), None)
    # If one attachment must stay, the request will be refused anyway, so none is removed.
    if asked and not request.may_degrade(f"leaving out the {asked} of the latest user message"):
        return
    for index, kind in found.items():
        entry = request.entries[index]
        request.replace(entry, request.wire.content.flattened(rewritten(request.wire.content, entry, noted)))
        request.report(f"replaced each {kind} by a note, since the model takes none", entry, lossy=True)


def _true_label(medium: Medium, *, is_blamed: bool = True) -> str | None:
    """The media type that an attachment should have, if it has another."""
    plain = medium.label.partition(";")[0].strip().lower()
    if is_blamed and _TEXT.fullmatch(plain):
        plain = "text/plain"
    label = medium.sniffed() or {"image/jpg": "image/jpeg"}.get(plain, plain)
    return label if label != medium.label and "/" in label else None


def _wrong_labels(request: Request, blamed: Collection[str] = ()) -> list[str]:
    found = (medium for _, medium in media(request.entries))
    wrong = {(medium.label, label) for medium in found if (label := _true_label(medium, is_blamed=bool(blamed)))}
    return sorted(f"{old[:100]}>{new}" for old, new in wrong if not blamed or old.partition(";")[0] in blamed)


@rule(
    errors=[
        "Unsupported MIME type: {}",
        "it has a mimeType parameter with value {}, which is not supported",
        "Image does not match the provided media type",
        "media type, but the image appears to be",
        "media_type: Input should be",
        "Invalid MIME type. Only image types are supported",
        "Expected a base64-encoded data URL with an image MIME type",
        "Invalid image URL",
        "Unable to process input image",
        "Provided image is not valid",
    ],
    learn=lambda _, request, named: _wrong_labels(request, {name.rstrip(";") for name in named}),
    guesses=[Guess(Rung.PLAIN, lambda clues, request: _wrong_labels(request, clues.media_types), cue=ATTACHMENT)],
)
def wrong_media_type(request: Request) -> None:
    """An image or a file has a media type that its bytes contradict, a misspelt one (`png`, `image/jpg`), or none.

    Gives it the type that its first bytes show. A text file of a type that the error names, such as JSON, becomes
    `text/plain`. The data stays as it is.
    """

    def corrected(medium: Medium) -> Json:
        label = _true_label(medium) if medium.label[:100] in refused else None
        return medium.labelled(label) if label and f"{medium.label[:100]}>{label}" in request.details else medium.part

    refused = {detail.rpartition(">")[0] for detail in request.details}
    for index in dict.fromkeys(
        index for index, medium in media(request.entries) if corrected(medium) is not medium.part
    ):
        entry = request.entries[index]
        request.replace(entry, rewritten(request.wire.content, entry, corrected))
        request.report("corrected the media type of an attachment", entry)


def _learn_roles(refusal: Refusal, request: Request, _: list[str]) -> Iterable[str]:
    if "only allowed for messages with role" in refusal.text:
        return _ORIGINS
    if any(wording in refusal.text for wording in _ONLY_TEXT):
        return sorted(_blamed_roles(refusal, request) & _ORIGINS.keys())
    return ["tool"]


@rule(
    wires=(CHAT, RESPONSES, GEMINI),
    errors=[
        "Image URLs are only allowed for messages with role 'user'",
        "`function_response.parts` is not supported for this model",
        "Multimodal function responses are not supported for this model",
        "Output of tool call should be 'Input text'",
        *_ONLY_TEXT,
    ],
    learn=_learn_roles,
    guesses=[Guess(Rung.PLAIN, list(_ORIGINS), cue=rf"{ATTACHMENT}|\bstring\b")],
)
def image_outside_user_message(request: Request) -> None:
    """A tool result, or an assistant or system message, holds an image, and the host takes images from the user only.

    Moves the images to a user message after the whole batch of results, which says where they are from, and leaves
    a pointer behind. No text of a tool's moves with them.
    """
    entries, roles, content = request.entries, set(request.details), request.wire.content
    holding = dict.fromkeys(
        index for index, medium in media(request.entries) if entries[index].role in roles and _moves(request, medium)
    )
    moved: dict[tuple[int, str], list[Json]] = {}
    end = -1
    for index in holding:
        entry, end = entries[index], max(end, index)
        run = "system" if entry.role == "system" else "tool"
        while end + 1 < len(entries) and entries[end + 1].role == run:
            end += 1
        taken = moved.setdefault((end, entry.role), [])
        request.replace(entry, content.flattened(rewritten(content, entry, partial(_take, request, taken))))
        request.report("moved attachments to a user message of their own", entry)
    for (end, role), parts in moved.items():
        if parts:
            origin = content.text_part(_ORIGINS[role])
            request.insert_after(entries[end], {"role": "user", content.parts_key: [origin, *parts]})


def _moves(request: Request, medium: Medium) -> bool:
    return medium.in_result if request.wire.content.media_in_results else medium.kind == "image"


def _take(request: Request, taken: list[Json], medium: Medium) -> Json | str:
    if not _moves(request, medium):
        return medium.part
    if medium.label.startswith(("text/", "application/json")) and medium.start is not None:
        return medium.decoded().decode(errors="replace")  # a tool's text stays in its result
    taken.append(medium.detached())
    return MOVED.format(kind=medium.kind)
