"""The index `gedaechtnis`: a vector for each preference, and nothing else."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from memory.long_term.preferences import INDEX
from memory.mandant import Mandant
from memory.stores.records import Check, Conflict, Delete, Put, Record
from memory.team.entries import Entry


@dataclass(frozen=True)
class Vectors:
    encoder: str
    rows: list[list[float]]
    """Each of length 1."""
    notice: str | None = None


@dataclass(frozen=True)
class Found:
    hits: list[tuple[Entry, float]]
    notice: str | None = None


Embed = Callable[[Sequence[str]], Awaitable[Vectors]]


class Index:
    """Vectors are made when a search first needs them, so that approving needs no encoder."""

    def __init__(self, mandant: Mandant, embed: Embed) -> None:
        self._mandant = mandant
        self._embed = embed

    async def search(self, text: str, limit: int = 10) -> Found:
        """The closest first."""
        preferences = await self._mandant.select("vorlieben")
        if not preferences:
            return Found([])
        query = await self._embed([text])
        stored = await self._mandant.select(INDEX)
        known = {
            r.body["fuer"]: r.body["vektor"] for r in stored if r.body["encoder"] == query.encoder
        }
        if missing := [record for record in preferences if record.version not in known]:
            made = await self._add(missing)
            if made.encoder != query.encoder:
                return await self.search(text, limit)  # the encoder came or went just now
            known |= zip((record.version for record in missing), made.rows, strict=True)
        hits = [(Entry.of(r), _cosine(query.rows[0], known[r.version])) for r in preferences]
        return Found(sorted(hits, key=lambda hit: -hit[1])[:limit], query.notice)

    async def rebuild(self) -> int:
        """Returns how many preferences the index now holds."""
        for record in await self._mandant.select(INDEX):
            await self._mandant.commit([Delete(INDEX, record.id)])
        if preferences := await self._mandant.select("vorlieben"):
            await self._add(preferences)
        return len(preferences)

    async def _add(self, preferences: list[Record]) -> Vectors:
        made = await self._embed([record.body["inhalt"]["wortlaut"] for record in preferences])
        for record, row in zip(preferences, made.rows, strict=True):
            body = {"fuer": record.version, "encoder": made.encoder, "vektor": row}
            unchanged = Check("vorlieben", record.id, record.version)
            with suppress(Conflict):  # forgotten meanwhile, so it must get no vector
                await self._mandant.commit([unchanged, Put(Record(INDEX, record.id, body))])
        return made


def _cosine(one: list[float], other: list[float]) -> float:
    return round(sum(a * b for a, b in zip(one, other, strict=True)), 4)
