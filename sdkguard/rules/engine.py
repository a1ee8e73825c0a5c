"""Runs the rules that apply to a request, and asks them what a refusal teaches."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import lru_cache

from sdkguard.events.reporter import Reporter
from sdkguard.history.request import Request
from sdkguard.history.well_formed import WellFormed, is_skippable
from sdkguard.rules import RULES
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import BuiltInRule
from sdkguard.state.effects import Raised


def run_rules(request: Request, reporter: Reporter, *, users: bool = True) -> None:
    """Users' rules run first, so that the built-in ones check their edits. A second pass sets `users=False`."""
    options, lessons = request.options, request.lessons
    for rule in (*(options.rules if users else ()), *_active(request.wire.name, tuple(lessons))):
        if type(request.entries) is WellFormed and is_skippable(rule.name, lessons) and not request.server_calls:
            continue
        if rule.repair and (rule.name not in options.disable or rule.required):
            run(rule.name, rule.repair, request, reporter, required=rule.required)


def run_only(names: Collection[str], request: Request, reporter: Reporter) -> None:
    """Runs those of these built-in rules that apply."""
    for rule in _active(request.wire.name, tuple(request.lessons)):
        if rule.name in names and rule.repair and rule.name not in request.options.disable:
            run(rule.name, rule.repair, request, reporter)


def run_required_rules(request: Request, reporter: Reporter) -> None:
    for rule in request.options.rules:
        if rule.required and rule.repair:
            run(rule.name, rule.repair, request, reporter, required=True)


def run(
    name: str, repair: Callable[[Request], None], request: Request, reporter: Reporter, *, required: bool = False
) -> None:
    request.begin(name)
    try:
        repair(request)
        request.commit()
    except RecursionError:
        raise  # no bug: the request is nested too deeply to be read
    except Exception as error:
        failed(name, error, reporter=reporter, required=required)


def failed(name: str, error: Exception, *, reporter: Reporter, required: bool) -> None:
    """A rule that raises is skipped. If it is required, its exception goes to the caller."""
    if required:
        error.add_note(f"sdkguard: raised by the required rule {name}.")
        raise Raised(error)
    reporter.bug(f"the rule {name}", error)


def learn(refusal: Refusal, request: Request, reporter: Reporter) -> Mapping[BuiltInRule, Sequence[str]]:
    """The rules that recognise the refusal of `request`, each with what it has learned."""
    found = {}
    for rule in on_wire(request.wire.name):
        request.begin(rule.name)
        try:
            if details := rule.lessons(refusal, request):
                found[rule] = details
        except RecursionError:
            continue
        except Exception as error:
            reporter.bug(f"the rule {rule.name}", error)
    return found


@lru_cache(maxsize=1024)
def _active(wire: str, known: tuple[str, ...]) -> tuple[BuiltInRule, ...]:
    return tuple(rule for rule in on_wire(wire) if rule.always or rule.name in known)


@lru_cache
def on_wire(wire: str) -> tuple[BuiltInRule, ...]:
    return tuple(rule for rule in RULES if wire in rule.wires and rule.repair)
