"""What is known about one customer: entries, preferences, policy."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import JsonValue

from memory import mandant
from memory.long_term import preferences, statements
from memory.long_term.index import Found, Index, Vectors
from memory.rights import RIGHTS, Art
from memory.team import history
from memory.team.entries import Entry, entries
from nordlicht.boundary import all_public
from routing import Embedder
from travel.messages import BadInput, say
from workflows.errors import NotAllowed, NotFound
from workflows.policy import caller_of, set_policy, versioned_policy
from workflows.run import repository as run_file

PLACES = (
    *RIGHTS,
    *(preferences.INDEX, history.KIND, statements.APPROVAL, statements.STATEMENT, mandant.KIND),
    *run_file.KINDS,
)
"""Every kind of record that a customer can have."""

LONGEST_SEARCH = 2000


@all_public
class Customer:
    def __init__(self, found: mandant.Mandant, embedder: Embedder) -> None:
        self._mandant = found
        self._embedder = embedder
        self.id, self.new = found.id, found.new

    async def entries(self, art: Art | None = None) -> list[Entry]:
        return await entries(self._mandant, art)

    async def search(self, text: str) -> Found:
        if not text.strip() or len(text) > LONGEST_SEARCH:
            raise BadInput(
                say(
                    "A text to search for has 1 to {longest_search} characters.",
                    longest_search=LONGEST_SEARCH,
                )
            )
        return await Index(self._mandant, self._embed).search(text)

    async def rebuild_index(self) -> int:
        return await Index(self._mandant, self._embed).rebuild()

    async def forget(self, entry: str) -> None:
        if await preferences.forget(self._mandant, entry):
            return
        if any(other.id == entry for other in await self.entries()):
            raise NotAllowed(
                say("Only a preference can be forgotten. Other entries go with their run.")
            )
        raise NotFound(
            say(
                "The customer {id} has no preference {entry!r}. Check the list.",
                id=self.id,
                entry=entry[:80],
            )
        )

    async def policy(self) -> dict[str, JsonValue]:
        return (await caller_of(self._mandant)).policy

    async def versioned_policy(self) -> tuple[dict[str, JsonValue], str]:
        return await versioned_policy(self._mandant)

    async def set_policy(
        self, policy: Mapping[str, JsonValue], person: str, *, version: str | None = None
    ) -> None:
        """Replaces the whole policy, unless it has changed since `version`."""
        await set_policy(self._mandant, policy, person, version)

    async def export(self) -> dict[str, Any]:
        """All that is stored about the customer, by kind. Files are in base64."""
        kinds: dict[str, list[object]] = {}
        for record in await self._mandant.select():
            expires = record.expires.isoformat() if record.expires else None
            kept = {
                "id": record.id,
                "lauf": record.lauf,
                "laeuft_ab": expires,
                "daten": record.body,
            }
            kinds.setdefault(record.kind, []).append(kept)
        return {"mandantId": self.id, "stand": self._mandant.clock().isoformat(), "daten": kinds}

    async def _embed(self, texts: Sequence[str]) -> Vectors:
        made = await self._embedder.embed(texts, await self.policy())
        return Vectors(made.encoder, made.vectors.tolist(), made.notice)
