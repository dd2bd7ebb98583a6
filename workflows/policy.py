"""A customer's policy: constraints that bind every hand-over of that customer's text."""

from collections.abc import Mapping

from pydantic import JsonValue

from memory.mandant import Mandant
from memory.stores.records import Put, Record
from routing import Caller, UnsupportedConstraint, parse_constraints
from travel.messages import BadInput, say
from workflows.run.repository import POLICY


async def caller_of(mandant: Mandant) -> Caller:
    record = await mandant.get(POLICY, POLICY)
    return Caller(id=mandant.id, policy=record.body["policy"] if record else {})


async def set_policy(mandant: Mandant, policy: Mapping[str, JsonValue], person: str) -> None:
    try:
        parse_constraints(policy, "policy")
    except UnsupportedConstraint as error:
        raise BadInput(say("The policy cannot be evaluated: {error}.", error=error)) from None
    body = {"policy": dict(policy), "person": person, "zeit": mandant.clock().isoformat()}
    await mandant.commit([Put(Record(POLICY, POLICY, body))])
