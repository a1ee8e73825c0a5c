"""Random agent runs, in which the model must always read exactly what has happened so far."""

import json
import os
import random

import pytest
from hidden.app import COMPATIBLE, DEEPSEEK, GPT, NATIVE, OPENROUTER, REASONER, STEPS, VERTEX, each, hiding

from sdkguard.testing import Provider, call, think
from sdkguard.wires.signatures import PLACEHOLDER

SEEDS = range(int(os.environ.get("SDKGUARD_FUZZ", "1")) * 2)


class Model:
    """Writes random rounds, and checks each request against its own account of the run."""

    def __init__(self, chance):
        self.chance, self.calls, self.said, self.faults = chance, [], "", []

    def __call__(self, request):
        results = [f"SECRET-{key}" if name == "read" else "found" for name, key in self.calls]
        got = [json.loads(r.text)["output"] if r.text.startswith("{") else r.text for r in request.results]
        said = "".join(entry.text for entry in request.history if getattr(entry, "role", "") == "assistant")
        if ([(c.name, c.args["key"]) for c in request.calls], got, said) != (self.calls, results, self.said):
            self.faults.append(request.history)
        chance = self.chance
        names = chance.choices(["read", "read", "look"], k=0 if request.tools_off else chance.choice([0, 1, 1, 2, 3]))
        made = [(name, str(len(self.calls) + at)) for at, name in enumerate(names)]
        text = f"Text {len(self.calls)}. " if not made or chance.random() < 0.4 else ""
        self.calls += made
        self.said += text
        thought = [think("Hm.")] if chance.random() < 0.4 else []
        return [*thought, *([text] if text else []), *(call(name, key=key) for name, key in made)]


@pytest.mark.slow
@each(GPT, REASONER, NATIVE, VERTEX, COMPATIBLE, OPENROUTER, DEEPSEEK, STEPS)
@pytest.mark.parametrize("seed", SEEDS)
def test_the_model_reads_everything_and_the_application_only_its_own(target, seed):
    chance = random.Random(f"{target} {seed}")
    model = Model(chance)
    provider = Provider(model, spread_calls=chance.random() < 0.5, split_bytes=chance.choice([None, 50]))
    app, forgetful = hiding(target, provider), seed % 2
    calls, heard, looked = [], "", []
    for turn in range(4):
        app.stream = chance.random() < 0.5
        reply = app.answer(calls) if calls else app.say(f"Question {turn}.")
        calls, heard = reply.calls, heard + reply.text
        looked += [(each.name, each.args["key"]) for each in calls]
        assert PLACEHOLDER not in app.sent_signatures()
        if forgetful:
            app.forget()
    assert (model.faults, app.refusals, heard) == ([], [], model.said)
    assert looked == [made for made in model.calls if made[0] == "look"]
    assert app.vault.asked == [key for name, key in model.calls if name == "read"]
    if not forgetful:
        app.stream, provider.script = False, []
        app.connect(guard=None)
        assert (app.answer(calls) if calls else app.say("Thanks.")).text == "ok"
