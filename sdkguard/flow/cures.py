"""Chooses the built-in cures for the reply to one request, and makes the pipeline steps that run them."""

from functools import lru_cache, partial

from sdkguard.config.options import CONTEXT_TOOLS, EVERY_RULE
from sdkguard.flow.call import ApiCall, Sdk
from sdkguard.flow.outcomes import outlet
from sdkguard.history.declared import in_force
from sdkguard.history.request import Request
from sdkguard.replies.curing.asked import Asked, Habits, has_tools
from sdkguard.replies.curing.draft import Cure
from sdkguard.replies.curing.join_parts import JoinParts
from sdkguard.replies.curing.step import Curing
from sdkguard.rules.hosts import is_gemini, parses_calls
from sdkguard.rules.replies import CURES, MOVERS
from sdkguard.rules.replies.text_calls import HIDDEN_MARKUP
from sdkguard.wires.steps import Step


def curing_steps(call: ApiCall, sdk: Sdk, sent: Request) -> list[Step]:
    """Empty for a request that asks for neither calls nor JSON, unless a rule is enabled."""
    options, replies, body = call.options, sent.wire.replies, in_force(sent)
    has_hidden = options.tools or options.compress
    if not (has_tools(body) or has_hidden or options.enable or replies.is_structured(body)):
        return []
    if options.disable is EVERY_RULE:
        return []
    hidden = _hidden(call) if has_hidden else set()
    asked = Asked(sent, body, hidden, _habits(sent.host, sent.model), is_stream=call.stream)
    outlets = partial(outlet, call, sdk)
    curing = partial(Curing, replies, asked, outlet=outlets, applied=options.mode != "report")
    steps: list[Step] = []
    if mover := next((rule for rule in MOVERS if rule.applies(asked) and rule.is_on(options)), None):
        steps += [JoinParts(replies.rewriter(body, is_stream=call.stream), outlets(mover.name)), curing([mover])]
    cures: list[Cure] = [rule for rule in CURES if rule.applies(asked) and rule.is_on(options)]
    cures += [HIDDEN_MARKUP] if asked.hidden else []
    return [*steps, curing(cures)] if cures else steps


def _hidden(call: ApiCall) -> set[str]:
    options = call.options
    ours = {*(tool.name for tool in options.tools), *(CONTEXT_TOOLS if options.compress else ())}
    return ours - call.route.wire.declared(call.body)


@lru_cache(maxsize=256)
def _habits(host: str, model: str) -> Habits:
    return Habits(parses_calls(host, model), streams_stop=is_gemini(host, model))
