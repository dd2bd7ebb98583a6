"""A customer's policy: constraints that bind every hand-over of that customer's text."""

from collections.abc import Mapping

from pydantic import JsonValue

from memory.mandant import Mandant
from memory.stores.records import Conflict, Expect, Put, Record
from routing import Caller, UnsupportedConstraint, parse_constraints
from travel.messages import BadInput, say
from workflows.errors import Stale
from workflows.run.repository import POLICY

_NEVER_SET = "0"


async def caller_of(mandant: Mandant) -> Caller:
    policy, _ = await versioned_policy(mandant)
    return Caller(id=mandant.id, policy=policy)


async def versioned_policy(mandant: Mandant) -> tuple[dict[str, JsonValue], str]:
    record = await mandant.get(POLICY, POLICY)
    return (record.body["policy"], record.version) if record else ({}, _NEVER_SET)


async def set_policy(
    mandant: Mandant, policy: Mapping[str, JsonValue], person: str, version: str | None
) -> None:
    """With the `version` that the person saw, it lifts no rule that was set since."""
    try:
        parse_constraints(policy, "policy")
    except UnsupportedConstraint as error:
        raise BadInput(say("The policy cannot be evaluated: {error}.", error=error)) from None
    body = {"policy": dict(policy), "person": person, "zeit": mandant.clock().isoformat()}
    expected = Expect.NOTHING if version == _NEVER_SET else version or Expect.ANYTHING
    try:
        await mandant.commit([Put(Record(POLICY, POLICY, body), expected)])
    except Conflict:
        raise Stale(
            say("Someone has changed the policy since you saw it. Check it, and save it again.")
        ) from None
