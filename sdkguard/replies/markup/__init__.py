"""Reads tool calls that a model wrote as text. To teach it another format, add a row to `formats.py`.

Time is linear in the text. The slowest is all opening tags, and an async client reads that in its event loop too.
"""

from sdkguard.replies.markup.cursor import MOST_HELD
from sdkguard.replies.markup.echo import is_echo
from sdkguard.replies.markup.found import Markup, WrittenCall
from sdkguard.replies.markup.reader import MarkupReader, markers

__all__ = ["MOST_HELD", "Markup", "MarkupReader", "WrittenCall", "is_echo", "markers"]
