"""The lists of runs, as a program asks for them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from nordlicht.boundary import all_public
from workflows.queries import inbox
from workflows.run.state import Lauf, Status

Count = Annotated[int, Field(ge=0, lt=2**63)]
Sought = Annotated[str, Field(max_length=2000)]


@all_public
@dataclass(frozen=True)
class Inbox:
    _stored: inbox.Inbox

    async def runs(
        self,
        statuses: Sequence[Status] = (),
        text: Sought = "",
        *,
        offset: Count = 0,
        limit: Count | None = None,
    ) -> list[Lauf]:
        """The last changed first. `text` is sought in id, customer, title and destination."""
        return await self._stored.runs(statuses, text, offset=offset, limit=limit)

    async def count(self, statuses: Sequence[Status] = (), text: Sought = "") -> int:
        return await self._stored.count(statuses, text)
