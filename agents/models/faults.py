"""Why a call of a model gave nothing to use."""

from typing import Literal

from travel.messages import Text, say

Fault = Literal[
    "timeout", "unreachable", "rate_limit", "filtered", "truncated", "invalid", "sign_in", "refused"
]

INVALID = say("invalid answer")
FAULTS: dict[Fault, Text] = {
    "timeout": say("no answer in time"),
    "unreachable": say("server down or faulty"),
    "rate_limit": say("rate limit reached"),
    "filtered": say("stopped by a content filter"),
    "truncated": say("answer truncated; raise max_tokens"),
    "invalid": INVALID,
    "sign_in": say("sign-in failed; check api_key or the Azure identity"),
    "refused": say("call refused; check url and name"),
}


class Setback(Exception):
    """Holds nothing that the server said, since that may quote the customer."""

    def __init__(self, fault: Fault, *, retry_after: float | None = None) -> None:
        super().__init__(fault)
        self.fault = fault
        self.retry_after = retry_after


class Unusable(Setback):
    """An answer that the code's checks refuse. The model is told `remedy` on its next try."""

    def __init__(self, remedy: str) -> None:
        super().__init__("invalid")
        self.remedy = remedy
