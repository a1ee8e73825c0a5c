"""A host that refuses what a test says, in the words that the test gives, and a guarded client of it."""

import json

from conversations import CHAT, connect
from rules import shapes as s
from rules.builders import EVERY_KIND, ask, asks, image, png

import sdkguard
from sdkguard.testing import Provider, error

SILENT = "The request could not be handled."
CHART = image(CHAT, png("chart"))


class Host:
    def __init__(self, refuse, wire=CHAT, model="local-model", **options):
        """`refuse(body)` gives an error's text, a scripted error, or nothing."""
        self.wire, self.model, self.refuse = wire, model, refuse
        self.provider = Provider(self._answer, accept=EVERY_KIND)
        client = (
            self.provider.openai("gateway.example", max_retries=0) if wire == CHAT else connect(self.provider, wire)
        )
        self.client = sdkguard.wrap(client, **options)

    def _answer(self, request):
        found = self.refuse(json.loads(json.dumps(request.body, default=dict)))
        return error(400, found) if found and isinstance(found, str) else found or "ok"

    def ask(self, body, **more):
        """The bodies of this call's requests. They stay in `sent`, and its events in `events`, also if it raises."""
        start = len(self.provider.requests)
        with sdkguard.capture() as self.events:
            try:
                if self.wire == CHAT:
                    rest = {key: value for key, value in body.items() if key != "messages"}
                    body, more = {"messages": body["messages"], "model": self.model}, {**more, "extra_body": rest}
                ask(self.client, self.wire, body, **more)
            finally:
                self.sent = [each.body for each in self.provider.requests[start:]]
        return self.sent

    @property
    def rules(self):
        return {event.rule for event in self.events} - {"unknown-refusal"}


def when(is_faulty, message=SILENT):
    return lambda body: is_faulty(body) and message


def has(text):
    return lambda body: text in json.dumps(body)


def two_users(body):
    roles = [each["role"] for each in body["messages"]]
    return ["user", "user"] in [roles[at : at + 2] for at in range(len(roles))]


def untidy(opening="Is this Oban?"):
    """A valid request in which every rung finds something."""
    return s.chat(
        asks(CHAT, opening, CHART),
        s.calling(content="Let me look.", reasoning_content="The tower gives it away."),
        s.tool(),
        s.assistant(),
        s.user("Thank you."),
        s.user(s.AGAIN),
        temperature=0.7,
    )
