"""The team state's entries, each with where it came from."""

from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel, ConfigDict

from memory.mandant import Mandant
from memory.rights import RIGHTS, Art, Quelle
from memory.stores.records import Body, Record


@dataclass(frozen=True)
class Write:
    """An agent's wish to write. It has no field for tenant, author or origin."""

    art: Art
    inhalt: Body
    topic: str = ""
    """A preference replaces the older one on the same topic."""


class Herkunft(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    quelle: Quelle
    quellen: tuple[Quelle, ...]
    """Every origin upstream, through however many agents."""
    lauf: str
    agent: str
    zeit: datetime
    person: str | None = None
    freigabe: int | None = None
    """For a preference: who said it, and the revision that was approved."""


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    id: str
    mandantId: str
    art: Art
    autor: str
    laeuft_ab: datetime | None = None
    herkunft: Herkunft
    inhalt: Body

    @classmethod
    def of(cls, record: Record) -> "Entry":
        return cls.model_validate({**record.body, "laeuft_ab": record.expires})

    def record(self, key: str, lauf: str | None) -> Record:
        body = self.model_dump(mode="json", exclude={"laeuft_ab"})
        return Record(self.art, key, body, lauf, self.laeuft_ab)


async def entries(mandant: Mandant, art: Art | None = None) -> list[Entry]:
    """Oldest first."""
    records = [r for kind in ([art] if art else RIGHTS) for r in await mandant.select(kind)]
    return sorted(map(Entry.of, records), key=lambda entry: entry.herkunft.zeit)


def entry_id(art: Art, lauf: str, part: str | int | None = None) -> str:
    return f"{art}-{lauf}" if part is None else f"{art}-{lauf}-{part}"
