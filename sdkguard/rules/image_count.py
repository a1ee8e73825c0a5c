"""More images than a host takes in one request, as the screenshots of a long run come to be."""

import re
from collections import Counter
from functools import partial

from sdkguard.history.request import Request
from sdkguard.rules.clues import Clues
from sdkguard.rules.guess import Guess, Rung
from sdkguard.rules.rule import rule
from sdkguard.wires.media import Medium, is_question, media, rewritten
from sdkguard.wires.view import Json

_NOTE = "(Image left out: the provider takes only so many.)"
_TOO_MANY = (
    r"(too many|number of|count of) (\w{1,10} )?images|images? count|图片(数量|张数)"
    r"|(at most|up to|more than|maximum of|limit of|only|exceeds?) (\d{1,4}|one|a single) images?\b"
)


def _images(request: Request) -> list[int]:
    """For each image, the index of its entry."""
    return [index for index, medium in media(request.entries) if medium.kind == "image"]


def most_images(clues: Clues, request: Request) -> list[str]:
    """Of the numbers in such an error, the limit is the largest below the count. With none, half is tried."""
    if not clues.says(_TOO_MANY) or clues.says(r"\b0 image") or (count := len(_images(request))) < 2:
        return []
    stated = [int(number) for number in re.findall(r"(?<![\w.\[])\d{1,4}(?![\w\]]|\.\w)", clues.text)]
    default = 1 if clues.says(r"\b(one|single) image") else count // 2
    return [str(max((number for number in stated if 0 < number < count and number != 400), default=default))]


@rule(
    errors=["At most … image(s) may be provided in one", "too many images and documents"],
    learn=lambda refusal, request, _: most_images(Clues(refusal, request), request),
    guesses=[Guess(Rung.POINTED, most_images)],
    loses="the oldest images",
)
def too_many_images(request: Request) -> None:
    """The request has more images than the host takes.

    Replaces the oldest by a note, half the limit at a time, so that the prompt's prefix lasts for some turns. Those
    of the latest user message go last, and only with `degrade=True`.
    """
    images, most, question = _images(request), min(map(int, request.details)), request.question()
    if (excess := len(images) - most) <= 0:
        return
    earlier = [index for index in images if not is_question(request.entries, index, question)]
    asked = [index for index in images if is_question(request.entries, index, question)]
    if excess > len(earlier) and not request.may_degrade("leaving out images of the latest user message"):
        return
    step = max(1, most // 2)
    dropped = [*earlier[: excess + -excess % step], *asked[: max(0, excess - len(earlier))]]
    for index, count in Counter(dropped).items():
        entry = request.entries[index]
        request.replace(entry, rewritten(request.wire.content, entry, partial(_noted, [_NOTE] * count)))
        request.report(f"replaced an old image by a note, since the host takes {most} at most", entry, lossy=True)


def _noted(notes: list[str], medium: Medium) -> Json | str:
    return notes.pop() if notes and medium.kind == "image" else medium.part
