"""Approvals, and what a person says at one: the only thing that can become a preference."""

from datetime import datetime

from pydantic import BaseModel, ConfigDict

from memory.mandant import Mandant
from memory.rights import Denied
from memory.stores.records import Body, Expect, Put, Record
from memory.team.inputs import material

APPROVAL = "freigabe"
STATEMENT = "aussage"


class Aussage(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    text: str
    person: str
    zeit: datetime
    freigabe: int
    """The revision that was approved."""
    verwendet: bool = False


def approval(lauf: str, revision: int, details: Body) -> Put:
    return Put(Record(APPROVAL, f"{lauf}-{revision}", details, lauf), Expect.NOTHING)


def statement(lauf: str, key: str, aussage: Aussage) -> Put:
    record = material(STATEMENT, key, lauf, aussage.model_dump(mode="json"), ["reiseplanerin"])
    return Put(record, Expect.NOTHING)


async def spend(mandant: Mandant, record: Record) -> tuple[Aussage, Put]:
    """The statement, and the step that marks it as used, so that no replay can use it again."""
    aussage = Aussage.model_validate(record.body["inhalt"])
    if aussage.verwendet:
        raise Denied("the statement has been used before")
    if not await mandant.get(APPROVAL, f"{record.lauf}-{aussage.freigabe}"):
        raise Denied("no approval is recorded for the statement")
    body = {**record.body, "inhalt": {**record.body["inhalt"], "verwendet": True}}
    return aussage, Put(Record(STATEMENT, record.id, body, record.lauf), record.version)
