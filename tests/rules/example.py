"""The form of a rule's example, and one way to send it. test_every_rule.py describes the fields."""

import copy
import inspect
from dataclasses import dataclass, field
from functools import cache

from conversations import CHAT, GEMINI, INTERACTIONS, MODEL, needs_interactions

from sdkguard.testing import Provider


@dataclass(frozen=True)
class Example:
    rule: str
    title: str
    body: dict
    wire: str = CHAT
    host: str | None = None
    provider: dict = field(default_factory=dict)
    options: dict = field(default_factory=dict)
    keep: tuple = ()
    valid: dict | None = None
    refused: bool = True
    remembered: bool = True
    typed: tuple = ()
    raw: bool = False

    def __str__(self):
        return f"{self.rule}: {self.title}"

    def connect(self):
        """A new simulated provider, and a bare client of it."""
        provider = Provider(**self.provider)
        if self.wire not in (GEMINI, INTERACTIONS):
            return provider, provider.openai(self.host)
        client = provider.google(vertex=self.host == "vertex")
        if self.wire == INTERACTIONS:
            needs_interactions()
        return provider, client

    def send(self, client, body=None):
        """Sends the example's body, or another, with the SDK's own method. Nested objects are not copied."""
        body = {"model": MODEL[self.wire], **(self.body if body is None else body)}
        if self.wire == INTERACTIONS:
            return client.interactions.create(**body)
        if self.wire == GEMINI:
            model, contents = body.pop("model"), body.pop("contents")
            if self.raw:
                body["contents"], contents = contents, "replaced by extra_body"
            config = {key: body.pop(key) for key in self.typed if key in body}
            config |= {"http_options": {"extra_body": copy.copy(body)}, "automatic_function_calling": {"disable": True}}
            return client.models.generate_content(model=model, contents=contents, config=config)
        resource = client.chat.completions if self.wire == CHAT else client.responses
        extra = {key: body.pop(key) for key in list(body) if key not in _keywords(type(resource))}
        return resource.create(**body, **({"extra_body": extra} if extra else {}))


@cache
def _keywords(resource):
    return set(inspect.signature(resource.create).parameters)
