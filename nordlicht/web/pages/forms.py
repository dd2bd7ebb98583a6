"""What a person typed into a form."""

import re
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import Annotated

from fastapi import Depends, Request, Response, UploadFile
from starlette.datastructures import FormData

from nordlicht.typed.values import amount
from travel.messages import BadInput, Refused, say
from travel.messages.bad_fields import BadFields


@contextmanager
def blaming(name: str, kind: type[BadInput | Refused] = BadInput) -> Iterator[None]:
    """A refusal is shown beside this field."""
    try:
        yield
    except kind as error:
        raise BadFields({name: error.text}) from None


class Filled:
    def __init__(self, data: FormData) -> None:
        self.typed = {
            name: value.replace("\r\n", "\n")
            for name, value in data.items()
            if isinstance(value, str)
        }
        self.files: list[UploadFile] = [
            file  # type: ignore[misc]  # FastAPI's class only adds a schema to Starlette's
            for file in data.getlist("files")
            if not isinstance(file, str) and file.filename
        ]
        self.page: Callable[[], Awaitable[Response]] | None = None
        """Shown again if the form is refused, with the reason and with all that was typed."""

    def text(self, name: str) -> str:
        return self.typed.get(name, "").strip()

    def lines(self, name: str) -> tuple[str, ...]:
        return tuple(line.strip() for line in self.text(name).splitlines() if line.strip())

    def ticked(self, name: str) -> bool:
        return name in self.typed

    def amount(self, name: str) -> Decimal | None:
        with blaming(name):
            return amount(self.text(name)) if self.text(name) else None

    def number(self, name: str) -> int:
        if not re.fullmatch(r"[0-9]{1,9}", said := self.text(name)):
            why = say("“{said}” is no whole number from 0 up. Write digits only.", said=said[:40])
            raise BadFields({name: why})
        return int(said)

    def day(self, name: str) -> date | None:
        said = self.text(name)
        try:
            return date.fromisoformat(said) if said else None
        except ValueError:
            why = say("“{said}” is no date. Write it as in 2027-04-29.", said=said[:40])
            raise BadFields({name: why}) from None


async def _filled(request: Request) -> Filled:
    request.state.form = form = Filled(await request.form())
    return form


Form = Annotated[Filled, Depends(_filled)]
