"""Each scenario is written once: its assertions run against the live server while recording, and again on replay."""

from cassettes.stage import SCENARIOS

from . import agent, calls, hidden, overflow, refusals, templates, text_calls

__all__ = ["SCENARIOS", "agent", "calls", "hidden", "overflow", "refusals", "templates", "text_calls"]
