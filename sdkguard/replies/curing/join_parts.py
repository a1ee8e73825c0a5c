"""The pipeline step that makes text and reasoning of content that comes as a list of parts."""

from sdkguard.events.event import Finding
from sdkguard.replies.run import Outlet
from sdkguard.wires.rewriting import Rewriter
from sdkguard.wires.steps import Step
from sdkguard.wires.view import Json


class JoinParts(Step):
    def __init__(self, rewriter: Rewriter, outlet: Outlet) -> None:
        self._rewriter, self._outlet = rewriter, outlet

    def whole(self, reply: Json) -> Json:
        if (joined := self._rewriter.joined(reply)) is not reply:
            self._outlet.emit(Finding(self._outlet.rule, "made text and reasoning of a list of content parts"))
        return joined if self._outlet.applied else reply

    def feed(self, event: Json) -> list[Json]:
        return [self.whole(event)]
