"""A place in a document, and what the records around it say about the messages there."""

import re
from typing import NamedTuple

from sdkguard.cli.check.conversation import wire_at
from sdkguard.cli.check.formats import spans
from sdkguard.wires.view import Json

_REPLY = re.compile(r"(.*\.)?(response|outputs?|output_messages|choices|candidates|generations)(\..*)?")
_MODELS = ("model", *spans.MODELS)
MOST_KEY, _MOST_URL = 60, 2_000  # each is handled again for every value below it


class Where(NamedTuple):
    place: str = ""
    depth: int = 0
    url: str = ""
    model: str = ""
    span: Json | None = None  # the attributes around it, if it is what a span has as its input
    read_only: str = ""
    in_reply: bool = False
    is_elsewhere: bool = False  # in a request to an endpoint that is no wire's
    is_cut: bool = False  # in a span that says it has dropped attributes

    def inside(self, key: object) -> "Where":
        if isinstance(key, int):
            return self._replace(place=f"{self.place}[{key}]", depth=self.depth + 1)
        step = str(key)[:MOST_KEY]
        in_reply = self.in_reply or _REPLY.fullmatch(step) is not None
        return self._replace(
            place=f"{self.place}.{step}" if self.place else step, depth=self.depth + 1, in_reply=in_reply
        )

    def within(self, record: Json) -> "Where":
        """A record may say where its request went, and to which model."""
        where = self
        if isinstance(address := record.get("uri") or record.get("url"), str):
            url = address[:_MOST_URL]
            where = where._replace(url=url, is_elsewhere="method" in record and not wire_at(url))
        model = next((name for key in _MODELS if isinstance(name := record.get(key), str)), where.model)
        return where._replace(model=model[:_MOST_URL], span=None, is_cut=self.is_cut or spans.has_dropped(record))
