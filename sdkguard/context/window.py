"""What is known of a model's window."""

from dataclasses import dataclass

# Hosts have reported limits far too low, and deployments get upgraded, so a limit is soon tried again.
LIMIT_TTL = 3600


@dataclass(frozen=True, slots=True)
class Window:
    rate: float = 1.0  # the provider's tokens per estimated token
    limit: float | None = None
    stated: bool = False  # an error gave the limit; otherwise it is the size of the smallest refused request
    shared: bool = False  # the output cap counts against the limit
    until: float = 0.0  # when the limit is forgotten

    def usable(self, cap: int | None) -> float | None:
        """How many input tokens leave room for an answer, and for the estimate's error."""
        if self.limit is None:
            return None
        margin = max(self.limit * (0.05 if self.stated else 0.08), min(256, self.limit / 8))
        return self.limit - max(margin, min(cap, self.limit / 4) if cap and self.shared else 0)
