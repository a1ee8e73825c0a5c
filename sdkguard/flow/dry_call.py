"""A call that is never sent: the guard's own flow on a saved body, with no client and no store."""

from typing import TypeVar

from sdkguard.config.options import Options
from sdkguard.events.reporter import Reporter
from sdkguard.flow.builder import RequestBuilder
from sdkguard.flow.call import ApiCall
from sdkguard.flow.call_state import recall
from sdkguard.history.request import Request
from sdkguard.state.effects import Flow
from sdkguard.state.lessons import Details
from sdkguard.state.route import Route
from sdkguard.wires.view import Json

T = TypeVar("T")


class DryCall:
    def __init__(self, route: Route, body: Json, options: Options, reporter: Reporter | None = None) -> None:
        self.call = ApiCall(route, options, body, reporter or Reporter(route.model, body, None))
        self.builder = RequestBuilder(self.call, finished(recall(self.call, None)))

    def build(self, more: Details | None = None) -> Request:
        return finished(self.builder.build(more))


def finished(flow: Flow[T]) -> T:
    try:
        next(flow)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]
    raise AssertionError("without a store, this takes no I/O")
