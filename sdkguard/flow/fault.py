"""Why a request has brought no answer, at a point where it can still be sent again unseen, and what is sent then."""

from typing import NamedTuple

from sdkguard.history.request import Request
from sdkguard.rules.flow import ERROR_IN_REPLY, FAILED_GENERATION
from sdkguard.rules.refusal import Refusal
from sdkguard.rules.rule import BuiltInRule


class Fault(NamedTuple):
    rule: BuiltInRule | None  # the one that may send the same request again
    refusal: Refusal | None = None  # what the host has said, which a request rule may be able to cure
    error: Exception | None = None  # what the caller gets if the fault stands, where that is known already
    only_once: bool = False  # the client's own retries are not spent on it


class Retry(NamedTuple):
    """What repair mode sends in place of a request that has failed."""

    request: Request
    rules: set[str]  # that have brought it about
    is_repair: bool = True  # False if the fault was none of the request's
    is_chance: bool = False  # its repairs were due anyway, and nothing shows that the error was about them


def refused(refusal: Refusal, error: Exception | None) -> Fault:
    """The SDK has retried an error status as far as it sees fit. It has not seen an error inside a reply."""
    if refusal.is_failed_generation:
        return Fault(FAILED_GENERATION, refusal, error)
    return Fault(ERROR_IN_REPLY if refusal.status == 200 else None, refusal, error)
