import pytest

from sdkguard.testing._wires import chat, generate, interactions, responses


@pytest.fixture
def cut_every(monkeypatch):
    """Makes the simulated provider stream each text in pieces of this many characters."""

    def cut(size):
        for wire in (chat, generate, interactions, responses):
            monkeypatch.setattr(wire, "pieces", lambda text: [text[at : at + size] for at in range(0, len(text), size)])

    return cut
