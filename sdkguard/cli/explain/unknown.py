"""Shows what the guard would try after an error that no rule knows."""

from sdkguard.cli.explain.guesses import USUAL_STATUS, Plan, plan
from sdkguard.cli.explain.pasted import Pasted
from sdkguard.cli.explain.rehearsal import Rehearsal, rehearse
from sdkguard.cli.terminal import BOLD, DIM, Styled, Terminal, shortened
from sdkguard.flow.guess import MOST_GUESSES
from sdkguard.rules.flow import UNKNOWN_REFUSAL
from sdkguard.rules.guess import Rung

_MOST_CLUES, _MOST_RULES = 4, 8  # so that all fits on one screen


def show_unknown(out: Terminal, pasted: Pasted) -> None:
    status = pasted.error.status
    if rehearsal := rehearse(pasted):
        out.line(Styled("No rule knows this text.", BOLD))
        show_rehearsal(out, rehearsal, status)
    elif planned := plan(pasted.error):
        out.line(Styled("No rule knows this text, so the guard would guess.", BOLD))
        _plan(out, planned, status)
    out.line()
    out.line("The rules on each rung:     ", Styled("sdkguard explain unknown-refusal", BOLD))
    out.line("What strict hosts refuse:   ", Styled("sdkguard check --strict FILE", BOLD))
    if not rehearsal:
        out.line("The guesses for a request:  ", Styled("cat FILE error.txt | sdkguard explain", BOLD))


def _plan(out: Terminal, planned: Plan, status: int) -> None:
    if planned.climbs:
        condition = "It" if status else f"If this error came with status {USUAL_STATUS}, it"
        out.paragraph(f"{condition} tries these in order, and skips any that changes nothing in the request:")
    else:
        out.paragraph("This error may be an outage, so it guesses only if the request has what the error points at:")
    out.line()
    pointed = "if the request has it" if planned.clues or planned.rules else "nothing, as far as the text alone shows"
    out.paragraph(f"{Rung.POINTED.value}: {pointed}", "  1. ")
    for kind, found in planned.clues.items():
        out.paragraph(_some(found, _MOST_CLUES), "       ", Styled(f"{kind:<11}", DIM))
    if planned.rules:
        out.paragraph(_some(planned.rules, _MOST_RULES), "       ", Styled(f"{'rules':<11}", DIM))
    if planned.climbs:
        out.paragraph(f"{Rung.PLAIN.value}: every repair that loses nothing, at once", "  2. ")
        out.paragraph(f"{Rung.SPARE.value}: {UNKNOWN_REFUSAL.loses}", "  3. ")
        out.paragraph(f"only with degrade=True: {Rung.DEGRADED.value}", "  4. ")
    out.line()
    limit = f"It makes {MOST_GUESSES} guesses at most, and one more with degrade=True. " if planned.climbs else ""
    out.paragraph(f"{limit}History is never cut. If no guess is accepted, the SDK raises this error.")


def show_rehearsal(out: Terminal, rehearsal: Rehearsal, status: int) -> None:
    route = rehearsal.route
    target = shortened(", ".join(filter(None, (route.wire.name, route.host, route.model))), 120)
    out.paragraph(f"With the pasted request ({target}){'' if status else f' and status {USUAL_STATUS}'}, the guard")
    if rehearsal.before:
        out.paragraph(f"repairs {', '.join(rehearsal.before)} before sending, which may be the cure. If not, it", "  ")
    if rehearsal.retries:
        out.paragraph("tries these in order, for as long as the same error comes back:", "  ")
    else:
        out.paragraph("has nothing to try, and passes the error on.", "  ")
    for number, retry in enumerate(rehearsal.retries, 1):
        out.paragraph(retry, f"  {number}. ")
    for retry in rehearsal.degraded:
        out.paragraph(retry, "  With degrade=True: ")
    if rehearsal.note:
        out.paragraph(rehearsal.note, "  Its note: ")


def _some(found: list[str], most: int) -> str:
    shown = ", ".join(shortened(each, 60) for each in found[:most])
    return f"{shown} and {len(found) - most} more" if len(found) > most else shown
