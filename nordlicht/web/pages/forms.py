"""What a person typed into a form."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from typing import Annotated

from fastapi import Depends, Request, Response, UploadFile
from starlette.datastructures import FormData

from nordlicht.typed.values import amount, count
from travel.messages import BadInput, Refused, say
from travel.messages.bad_fields import BadFields

_SHOWN = "shown."
"""Begins the name under which a field's first value comes back. See parts.html."""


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

    @property
    def edited(self) -> set[str]:
        """The fields that differ from what the page put there."""
        names = {name.removeprefix(_SHOWN) for name in self.typed}
        return {n for n in names if self.text(n) != self.text(_SHOWN + n)}

    def text(self, name: str) -> str:
        return self.typed.get(name, "").strip()

    def ticked(self, name: str) -> bool:
        return name in self.typed

    def amount(self, name: str) -> Decimal | None:
        with blaming(name):
            return amount(self.text(name)) if self.text(name) else None

    def number(self, name: str) -> int:
        with blaming(name):
            return count(self.text(name))

    def day(self, name: str) -> date | None:
        said = self.text(name)
        try:
            return date.fromisoformat(said) if said else None
        except ValueError:
            why = say("“{said}” is no date. Write it as in 2027-04-29.", said=said[:40])
            raise BadFields({name: why}) from None


async def _filled(request: Request) -> AsyncIterator[Filled]:
    async with request.form() as data:
        request.state.form = form = Filled(data)
        yield form


Form = Annotated[Filled, Depends(_filled)]
