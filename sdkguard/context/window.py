"""What is known of a model's window.

There is no table of windows, even as a hint. Published tables lack many models and disagree on others: genai-prices
0.4.0 has 72 of its 123 OpenAI models, and gives `gpt-5` 400,000 tokens where LiteLLM gives 272,000. A name also says
nothing of an Azure deployment or a local server's settings. A wrong entry would cut valid requests, while a right one
would only save each long conversation one refused request an hour.
"""

import time
from dataclasses import asdict, dataclass, replace

from sdkguard.state.lesson import Reach
from sdkguard.wires.view import Json, without


@dataclass(frozen=True, slots=True)
class Window:
    """One with the reach of a route was met by some other conversation. It is a hint, and never causes a cut."""

    reach: Reach
    rate: float = 1.0  # the provider's tokens per estimated token
    limit: float | None = None  # None if a refusal showed only that its request was too large
    stated: bool = False  # an error gave the model's window; otherwise the limit is a refused size, or a minute's
    shared: bool = False  # the output cap counts against the limit
    until: float = 0.0  # when the refusal stops counting: hosts report limits far too low, and get upgraded

    @classmethod
    def read(cls, record: Json | None, reach: Reach) -> "Window":
        if not record:
            return _UNKNOWN[reach]
        window = cls(reach, **record)
        return window if window.until > time.time() else cls(reach, window.rate)

    def written(self) -> Json:
        return without(asdict(self), "reach")

    def differs_from(self, other: "Window") -> bool:
        """By enough to be worth a write."""
        return replace(self, rate=other.rate) != other or abs(self.rate / other.rate - 1) > 0.1

    def usable(self, cap: int | None) -> float | None:
        """How many input tokens leave room for an answer, and for the estimate's error."""
        if self.limit is None:
            return None
        margin = max(self.limit * (0.05 if self.stated else 0.08), min(256, self.limit / 8))
        return self.limit - max(margin, min(cap, self.limit / 4) if cap and self.shared else 0)


_UNKNOWN = {reach: Window(reach) for reach in Reach}


@dataclass(frozen=True, slots=True)
class TokenScale:
    """Turns estimates into a provider's tokens: a request estimated at `estimate` is known to have had `tokens`.

    Only what is new beyond that is converted at the model's `rate`.
    """

    rate: float = 1.0
    estimate: float = 0.0
    tokens: float = 0.0

    def to_tokens(self, estimate: float) -> float:
        if estimate < self.estimate:
            return estimate * self.tokens / self.estimate
        return self.tokens + (estimate - self.estimate) * self.rate

    def to_estimate(self, tokens: float) -> float:
        if 0 < tokens < self.tokens:
            return tokens * self.estimate / self.tokens
        return max(0.0, self.estimate + (tokens - self.tokens) / self.rate)
