"""`sdkguard demo`: stuck conversations through the real SDKs, bare and then guarded."""

import argparse
import os
import sys
from typing import NamedTuple
from unittest import mock

import sdkguard
from sdkguard.api.environment import VARIABLES
from sdkguard.cli.demo.apps import App, GoogleApp, OpenAIApp, Refused
from sdkguard.cli.demo.scenes import ANSWER, MARKUP, SCENES, Scene, model
from sdkguard.cli.terminal import BOLD, CYAN, DIM, GREEN, RED, Failure, Styled, Terminal, counted, shortened
from sdkguard.config.switch import switched_off
from sdkguard.events.event import Event
from sdkguard.sdks.patching import absence
from sdkguard.testing import Provider

_APPS = (OpenAIApp, GoogleApp)


class Outcome(NamedTuple):
    model: str
    said: str  # the answer, or the error
    events: list[Event]
    provider: Provider


def main(args: argparse.Namespace) -> int:
    if switched_off():
        raise Failure("SDKGUARD=off is set, so there is no guard to show. Unset it and try again.")
    apps = [app for app in _APPS if not absence(app.module)]
    if not apps:
        raise Failure("the demo needs openai or google-genai: pip install openai google-genai")
    out = Terminal(sys.stdout)
    out.line(Styled("Real SDK clients, a simulated provider: no key, no network.", DIM))
    failed = 0
    # The scenes show the defaults, whatever the environment asks of the user's own programs.
    with mock.patch.dict(os.environ, dict.fromkeys(["SDKGUARD", *VARIABLES.values()], "")):
        for number, scene in enumerate(SCENES, 1):
            failed += not _show(out, number, scene, scene.prefers if scene.prefers in apps else apps[0])
    out.line()
    if failed:
        raise Failure(f"{counted(failed, 'scene')} did not end as expected; `sdkguard doctor` may say why", status=1)
    out.line("To guard your own client:  ", Styled("client = sdkguard.wrap(client)", BOLD))
    for app in _APPS:
        if app not in apps:
            out.line(f"To see this on {app.package} too:  pip install {app.package}")
    return 0


def _show(out: Terminal, number: int, scene: Scene, app: type[App]) -> bool:
    """Plays a scene, and says whether it ended as it should."""
    bare, guarded = _play(scene, app, guarded=False), _play(scene, app, guarded=True)
    stuck = bare.provider.requests[-1].rule == scene.refusal if scene.refusal else bare.said == MARKUP
    answered = guarded.said == ANSWER
    out.line()
    out.line(Styled(f"{number}. {scene.title}", BOLD))
    out.line(Styled(f"   {app.package}, {bare.model}", DIM))
    out.line("   bare     ", Styled(shortened(bare.said, out.width - 12), RED))
    out.line("   guarded  ", Styled(shortened(guarded.said, out.width - 12), GREEN if answered else RED))
    last_call = [event for event in guarded.events if event.request_id == guarded.events[-1].request_id]
    for index, event in enumerate(last_call):
        out.paragraph(f"{event.rule}: {event.message}", "            " if index else "   changed  ", style=CYAN)
    if not (stuck and answered and any(e.rule == scene.repair for e in last_call) and scene.holds(guarded.provider)):
        expected = f"{'a bare 400' if scene.refusal else 'bare markup'}, a guarded answer, and that {scene.claim}"
        out.line("   ", Styled("FAILED", RED), f"   expected {expected}")
        return False
    out.line("   checked  ", scene.claim)
    return True


def _play(scene: Scene, kind: type[App], guarded: bool) -> Outcome:
    provider = Provider(model, window=scene.window)
    app = kind(provider, scene.host)
    if guarded:
        sdkguard.wrap(app.client, **scene.options)
    with sdkguard.capture() as events:
        try:
            said = app.text(scene.play(app, guarded))
        except Refused as refusal:
            said = str(refusal)
    return Outcome(app.model, said, events, provider)
