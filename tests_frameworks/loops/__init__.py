"""One small agent for each framework. None of them knows of sdkguard.

Each module has `run(task)`, which gives the agent's final answer.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Task:
    wire: str  # chat, responses or gemini
    model: str
    url: str
    key: str
    stream: bool
    # The saved conversation: ("user", text), ("model", text), ("call", id) or ("result", id).
    history: tuple[tuple[str, str], ...]
    # What the application's own hook takes out before each step: "signatures", or "result" (the first tool result).
    loses: str | None = None


def tide(port: str) -> str:
    """Look up the tide table of a port."""
    return f"High water at {port} is at six. " + "The sea comes in and the sea goes out. " * 30
