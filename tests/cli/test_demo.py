import runpy
import sys
from pathlib import Path

import pytest

import sdkguard
from sdkguard.cli.demo.scenes import ANSWER, SCENES

PICTURE = Path(__file__).parents[2] / "docs" / "img" / "demo.svg"


def test_the_picture_shows_what_the_demo_prints(cli):
    status, out, _ = cli("demo", tty=True)
    assert status == 0
    assert "simulated provider" in out
    assert "stripped the signed one" in out
    drawn = runpy.run_path(str(PICTURE.with_suffix(".py")))["picture"](out)
    assert drawn == PICTURE.read_text(encoding="utf-8"), "run: python docs/img/demo.py"


@pytest.mark.parametrize(("missing", "package"), [("openai", "openai"), ("google.genai", "google-genai")])
def test_every_scene_plays_with_one_sdk(cli, monkeypatch, missing, package):
    monkeypatch.setitem(sys.modules, missing, None)
    outcome = cli("demo")
    assert outcome.status == 0
    assert outcome.said.count(f"guarded {ANSWER}") == len(SCENES)
    assert (outcome.said.count("bare 400"), outcome.said.count("bare <tool_call>")) == (len(SCENES) - 1, 1)
    assert f"pip install {package}" in outcome.out


def test_with_no_sdk_it_says_what_to_install(cli, monkeypatch):
    for module in ("openai", "google.genai"):
        monkeypatch.setitem(sys.modules, module, None)
    status, out, err = cli("demo")
    assert (status, out) == (2, "")
    assert "pip install openai google-genai" in err


def test_it_fails_if_the_guard_does_nothing(cli, monkeypatch):
    monkeypatch.setattr(sdkguard, "wrap", lambda client, **options: client)
    outcome = cli("demo")
    assert outcome.status == 1
    assert outcome.out.count("FAILED") == len(SCENES)


def test_the_demo_shows_the_defaults_whatever_the_environment_asks(cli, monkeypatch):
    monkeypatch.setenv("SDKGUARD", "report")
    monkeypatch.setenv("SDKGUARD_DISABLE", "context-overflow")
    assert cli("demo").status == 0
