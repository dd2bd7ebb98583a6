"""Chooses one agent for an intent: first who may, then who fits. See docs/reference/router.md."""

from routing.constraints import UnsupportedConstraint, parse_constraints
from routing.embedder import Embedded, Embedder, Similarities
from routing.encoders.endpoint import EndpointEncoder
from routing.encoders.lexical import LexicalEncoder
from routing.encoders.local import DEFAULT_MODEL, LocalEncoder
from routing.encoders.protocol import Encoder, EncoderUnavailable
from routing.locations import LOCAL
from routing.outcomes import AgentFailed, Decision, Dispatched, Event, Explanation, Failure, Refusal
from routing.profile import InvalidProfile, Profile, parse_profiles
from routing.ranking.scale import DEFAULT_MIN_SCORE
from routing.request import Caller, Request
from routing.router import Router

__all__ = [
    "DEFAULT_MIN_SCORE",
    "DEFAULT_MODEL",
    "LOCAL",
    "AgentFailed",
    "Caller",
    "Decision",
    "Dispatched",
    "Embedded",
    "Embedder",
    "Encoder",
    "EncoderUnavailable",
    "EndpointEncoder",
    "Event",
    "Explanation",
    "Failure",
    "InvalidProfile",
    "LexicalEncoder",
    "LocalEncoder",
    "Profile",
    "Refusal",
    "Request",
    "Router",
    "Similarities",
    "UnsupportedConstraint",
    "parse_constraints",
    "parse_profiles",
]
