"""Finds the image that a host refuses. Its error seldom says which, so suspects are left out one after another."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.image_count import most_images
from sdkguard.rules.images import ATTACHMENT, NO_VISION, wrong_media_type
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import rule
from sdkguard.state.route import digest
from sdkguard.wires.media import Medium, is_question, media, rewritten
from sdkguard.wires.view import Json

_FILTERED = (
    "Your input image may contain content that is not allowed by our safety system",
    "image_content_policy_violation",
)
_BROKEN = (
    "Unable to process input image",
    "Provided image is not valid",
    "You uploaded an unsupported image",
    "The image data you provided does not represent a valid image",
    "Invalid base64 image_url",
    "Invalid image URL",
    "invalid_image",
    "image_parse_error",
    "Could not process image",
    "image cannot be empty",
    "image dimensions exceed max allowed size",
    "image exceeds … MB maximum",
    "Failed to load image or audio file",
    "Multimodal data is corrupted or cannot be processed",
    "Unsupported MIME type: {}",
    "it has a mimeType parameter with value {}, which is not supported",
    "but got unsupported MIME type '{}'",
)
_OTHER_KINDS = {
    "Failed to load audio file": "audio",
    "invalid audio format": "audio",
    "invalid video format": "video",
    "The file type you uploaded is not supported": "file",
    "Expected context stuffing file type to be a supported format": "file",
}
_UNREACHABLE = (
    "Unsupported file uri",
    "Error while downloading",
    "Timeout while downloading",
    "Cannot fetch content from the provided URL",
    "Download multimodal file timed out",
)
_VAGUE = "Request contains an invalid argument"  # all that Gemini says of these types
_NEVER_TAKEN = ("image/bmp", "image/tiff")
_LAST = 4  # a search has five trials at most, which leaves one retry of a call for another fault


class _Trial(NamedTuple):
    """One step of a search. It is a lesson, so it is kept only if its request was accepted."""

    number: int
    suspects: tuple[str, ...]  # the likeliest first

    def __str__(self) -> str:
        return " ".join((str(self.number), *self.suspects))

    @property
    def dropped(self) -> tuple[str, ...]:
        number, suspects = self.number, self.suspects
        if number >= min(_LAST, len(suspects)):
            return suspects
        if len(suspects) <= _LAST or number < 2:
            return suspects[number : number + 1]
        middle = (len(suspects) + 3) // 2
        return suspects[2:middle] if number == 2 else suspects[middle:]


def _trials(details: Sequence[str]) -> list[_Trial]:
    """The last trial of each search: the earlier ones were refused, and so prove nothing against their images."""
    trials = sorted(_Trial(int(number), tuple(suspects)) for number, *suspects in map(str.split, details))
    return list({trial.suspects: trial for trial in trials}.values())


def _size(medium: Medium) -> str:
    return str(len(medium.source) - (medium.start or 0))


def _key(medium: Medium) -> str:
    return f"{_size(medium)}-{digest(medium.source[medium.start :])[:16]}"


def _learn(refusal: Refusal, request: Request, labels: list[str]) -> Iterable[str]:
    found = list(media(request.entries))
    candidates, certain = _candidates(refusal, request, found, {label.rstrip(";") for label in labels})
    if not candidates:
        return []
    question, entries = request.question(), request.entries
    if not request.options.degrade:
        asked = {_key(medium) for index, medium in found if is_question(request.entries, index, question)}
        if any(len(trial.dropped) == 1 and trial.dropped[0] in asked for trial in _trials(request.details)):
            candidates = []  # the known culprit is the question itself
        candidates = [(index, medium) for index, medium in candidates if _key(medium) not in asked]
    # Images that a reply follows were probably accepted, so they are suspected last.
    answered = next((i for i in reversed(range(len(entries))) if entries[i].role == "model"), -1)
    ordered = sorted(candidates, key=lambda each: (each[0] < answered, -each[0] if each[0] < answered else each[0]))
    suspects = tuple(dict.fromkeys(_key(medium) for _, medium in ordered))
    if certain:
        return [str(_Trial(_LAST, suspects))]
    for trial in reversed(_trials(request.details)):
        if suspects and set(trial.suspects) - set(trial.dropped) == set(suspects):
            return [str(trial._replace(number=trial.number + 1))]
    return [str(_Trial(0, suspects))]


def _candidates(
    refusal: Refusal, request: Request, found: list[tuple[int, Medium]], labels: set[str]
) -> tuple[list[tuple[int, Medium]], bool]:
    """The attachments that the error can be about, and whether all of them are at fault."""
    text = refusal.text
    if _VAGUE in text:
        return [each for each in found if each[1].sniffed() in _NEVER_TAKEN], True
    if any(wording in text for wording in _UNREACHABLE):
        linked = [each for each in found if each[1].start is None]
        words = {word.rstrip(".,") for word in text.split()}
        named = [each for each in linked if each[1].source in words]
        return named or linked, bool(named)
    filtered = any(wording in text for wording in _FILTERED)
    if labels:
        found = [each for each in found if each[1].label.partition(";")[0] in labels]
    if wrong_media_type.name not in request.options.disable and wrong_media_type.lessons(refusal, request):
        return [], False  # that repair loses nothing, so it is tried first
    if labels:
        return found, True
    kind = next((kind for wording, kind in _OTHER_KINDS.items() if wording in text), "image")
    found = [each for each in found if each[1].kind == kind] or (found if "Multimodal" in text else [])
    pointed = Clues(refusal, request).indexes
    found = [each for each in found if each[0] in pointed] or found
    broken = [] if filtered else [each for each in found if _is_broken(each[1])]
    return broken or found, bool(broken)


def _is_broken(medium: Medium) -> bool:
    return medium.kind == "image" and medium.start is not None and not medium.sniffed()


def _all(suspects: Iterable[Medium]) -> list[str]:
    keys = tuple(dict.fromkeys(map(_key, suspects)))
    return [str(_Trial(_LAST, keys))] if keys else []


def _pointed_at(clues: Clues, request: Request, *, question_too: bool = False) -> Iterable[str]:
    """The attachments of the media type that the error names, or else at its place, or else of its kind."""
    found = list(media(request.entries))
    if not clues.says(ATTACHMENT) or (clues.says(NO_VISION) and not clues.media_types) or most_images(clues, request):
        return []
    typed = [medium for _, medium in found if medium.label.partition(";")[0] in clues.media_types]
    placed = [medium for index, medium in found if index in clues.indexes]
    named = [each for each in found if clues.says(each[1].kind)] or found
    question = request.question()
    earlier = [medium for index, medium in named if question_too or not is_question(request.entries, index, question)]
    return _all(typed or placed or earlier or [medium for _, medium in named])


def _earlier(clues: Clues, request: Request) -> Iterable[str]:
    found, question = list(media(request.entries)), request.question()
    asked = {_key(medium) for index, medium in found if is_question(request.entries, index, question)}
    return _all(medium for _, medium in found if _key(medium) not in asked)


@rule(
    errors=[*_FILTERED, *_BROKEN, *_OTHER_KINDS, *_UNREACHABLE, _VAGUE],
    learn=_learn,
    loses="the refused image; with several refused or more than four suspects, others of that conversation too",
    evidence="recorded traffic",
    guesses=[
        Guess(Rung.POINTED, _pointed_at, cue=ATTACHMENT),
        Guess(Rung.BARE, _earlier),
        Guess(Rung.DEGRADED, partial(_pointed_at, question_too=True)),
    ],
)
def image_refused(request: Request) -> None:
    """The host refuses one image or file: its filter objects, the data is broken, or its address has expired.

    Replaces it by a note, and never alters it. If neither the error nor the bytes show which it is, up to five
    requests leave out one suspect or group after another. The one that was found is left out of that conversation's
    later requests too, unless the host only failed to download it. An image in the latest user message needs
    `degrade=True`.
    """
    trials, found = _trials(request.details), list(media(request.entries))
    sizes = {key.partition("-")[0] for trial in trials for key in trial.suspects}
    keys = {id(medium.part): _key(medium) for _, medium in found if _size(medium) in sizes}
    dropped = {key for trial in trials for key in trial.dropped}

    def noted(medium: Medium) -> Json | str:
        refused = keys.get(id(medium.part)) in dropped
        return f"({medium.kind.capitalize()} left out: the provider refused it.)" if refused else medium.part

    question = request.question()
    spared = {index for index, _ in found if is_question(request.entries, index, question)}
    if spared and trials and request.may_degrade("leaving out a refused image of the latest user message"):
        spared = set()
    for index in dict.fromkeys(index for index, medium in found if keys.get(id(medium.part)) in dropped):
        if index not in spared:
            entry = request.entries[index]
            request.replace(entry, rewritten(request.wire.content, entry, noted))
            request.report("replaced a refused image or file by a note", entry, lossy=True)
