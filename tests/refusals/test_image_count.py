"""A host that takes only so many images."""

import openai
import pytest
from conversations import CHAT
from refusals.strict_host import Host, has, when
from rules import shapes as s
from rules.builders import asks, encoded, image, png


def screenshots(count, asked=()):
    steps = ([s.assistant(f"Click {n}"), asks(CHAT, f"Screen {n}", image(CHAT, png(f"s{n}")))] for n in range(count))
    return s.chat(s.user(), *(each for step in steps for each in step), s.assistant(), asks(CHAT, s.AGAIN, *asked))


def images_in(body):
    return [n for n in range(30) if has(f'{encoded(png(f"s{n}"))}"')(body)]


@pytest.mark.parametrize(
    ("message", "most", "kept"),
    [
        ("At most 1 image(s) may be provided in one request.", 1, 1),
        ("Too many images in request: 9 > 8", 8, 5),
        ("You can send only one image.", 1, 1),
        ("Error 400: too many images", 4, 3),
    ],
)
def test_the_newest_images_stay_and_later_turns_are_not_refused(message, most, kept):
    host = Host(when(lambda body: len(images_in(body)) > most, message))
    assert images_in(host.ask(screenshots(9))[-1]) == list(range(9 - kept, 9))
    body = screenshots(9)
    body["messages"] += [s.assistant("ok"), asks(CHAT, "And now?", image(CHAT, png("s9")))]
    [later] = host.ask(body)
    assert 9 in images_in(later)


def test_too_many_images_in_the_question_need_degrade():
    body = screenshots(1, [image(CHAT, png(f"s{n}")) for n in (1, 2, 3)])
    refuse = when(lambda body: len(images_in(body)) > 2, "At most 2 image(s) may be provided in one request.")
    with pytest.raises(openai.BadRequestError) as raised:
        Host(refuse).ask(body)
    assert "degrade=True" in raised.value.__notes__[0]
    assert images_in(Host(refuse, degrade=True).ask(body)[-1]) == [2, 3]
