"""After an overflow: finds a smaller request, by cutting the history or by letting the server cut what it holds."""

from collections.abc import Sequence

from sdkguard.context.sizes import text_size
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.call import ApiCall
from sdkguard.history.request import Request
from sdkguard.rules.flow import CONTEXT_OVERFLOW
from sdkguard.rules.overflow import Overflow
from sdkguard.state.effects import Flow
from sdkguard.state.lesson import Reach
from sdkguard.wires.view import Json

_LARGE_INPUT = 200_000  # tokens. Where no window is stated, more than this may not fit even without a history.


class Shrinker:
    def __init__(self, call: ApiCall, builder: RequestBuilder, refused: Sequence[Json]) -> None:
        """`refused` has the bodies that this call has had refused so far."""
        self._call, self._builder, self._refused = call, builder, refused
        self._left_to_server: tuple[Overflow, Request, Reach] | None = None  # the overflow that it was asked to cure

    def smaller(self, overflow: Overflow, refused: Request, reach: Reach) -> Flow[Request | None]:
        if self._hindrance():
            return None
        cures = [self._cut, self._truncated]
        for cure in reversed(cures) if self._blames_held_history(overflow, refused) else cures:
            if request := (yield from cure(overflow, refused, reach)):
                return request
        return None

    @property
    def has_asked_server(self) -> bool:
        return self._left_to_server is not None

    def without_server(self) -> Flow[Request | None]:
        """The server refuses to cut its history, but what this request adds to it may still be cut."""
        assert self._left_to_server
        overflow, self._left_to_server = self._left_to_server, None
        self._builder.state.truncation.give_up()
        return (yield from self._cut(*overflow))

    def why_not(self, refused: Request) -> str:
        """For the note on an overflow that stands."""
        if hindrance := self._hindrance():
            return hindrance
        if refused.on_server:
            return (
                "the request overflows the context window together with the history that the server holds. Only"
                ' Responses can cut that, with truncation="auto". Send the whole history yourself, or start anew.'
            )
        return (
            "the request overflows the context window even with only its system messages, tools, latest user message"
            " and latest step. Shorten those, or use a model with a larger window."
        )

    def _hindrance(self) -> str | None:
        if not self._call.is_enabled(CONTEXT_OVERFLOW.name):
            return 'the request overflows the context window, and "context-overflow" is in the disable option.'
        if self._call.purpose and self._call.purpose.is_prefix:
            return "the contents are too large, and are not cut, since later requests rely on all of them."
        return None

    def _blames_held_history(self, overflow: Overflow, refused: Request) -> bool:
        """False if lowering the output cap may do, or if the request is too large even by itself."""
        if not refused.on_server or (overflow.output and len(self._refused) == 1):
            return False
        return text_size(refused) < (overflow.limit or _LARGE_INPUT)

    def _cut(self, overflow: Overflow, refused: Request, reach: Reach) -> Flow[Request | None]:
        self._builder.state.start_fitting().estimator.overflowed(overflow, refused, reach)
        request = yield from self._builder.build()
        return None if request.body in self._refused else request

    def _truncated(self, overflow: Overflow, refused: Request, reach: Reach) -> Flow[Request | None]:
        truncation = self._builder.state.truncation
        is_about_window = not (overflow.bulk or overflow.per_minute or overflow.most_items)
        if not (is_about_window and truncation.begin(lasting=reach is not Reach.CALL)):
            return None
        request = yield from self._builder.build()
        if request.body in self._refused:  # the route is known not to take the parameter
            truncation.give_up()
            return None
        self._left_to_server = overflow, refused, reach
        return request
