"""The trip that is being edited, and how an edit finds its part of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Self

from travel.briefing import as_request, in_step
from travel.catalog.rates import Programmpunkt
from travel.messages import BadInput, Refused, Text, joined, say
from travel.messages.bad_fields import BadFields
from travel.model.asked import Abwandlung
from travel.model.directives import Vorgaben
from travel.model.draft import Entwurf
from travel.model.request import Anfrage
from travel.model.trip import Leistung
from travel.places import Ort, resolve_place
from travel.vocabulary.lexicon import fold


@dataclass(frozen=True)
class Trip:
    anfrage: Anfrage
    vorgaben: Vorgaben
    heute: date
    entwurf: Entwurf | None = None
    """As it was before the edits. It knows the items' towns, and those that serve a wish."""
    done: tuple[Text, ...] = ()
    """What was edited, for the history."""
    at_hand: Sequence[Programmpunkt] = ()
    """The catalogue's items within reach, if an edit takes one for a point."""

    def variant(self, name: str) -> Abwandlung:
        names = [one.name for one in self.anfrage.varianten]
        return self.anfrage.varianten[position_of(name, names, "variante")]

    def request(self, variante: str | None) -> Anfrage:
        return as_request(self.anfrage, self.variant(variante)) if variante else self.anfrage

    def draft(self, variante: str | None) -> Entwurf | None:
        if not (variante and self.entwurf):
            return self.entwurf
        name = self.variant(variante).name
        return next((one for one in self.entwurf.varianten if one.auftrag.variante == name), None)

    def planned(self, variante: str | None) -> tuple[Leistung, ...]:
        return draft.programm if (draft := self.draft(variante)) else ()

    def changed(self, variante: str | None, anfrage: Anfrage, vorgaben: Vorgaben) -> Self:
        """Takes over the programme of that variant's request, and the directives."""
        trip = replace(self, vorgaben=vorgaben)
        same = anfrage.programm == self.request(variante).programm
        return trip if same else trip.asking(variante, programm=anfrage.programm)

    def asking(self, variante: str | None = None, /, **fields: object) -> Self:
        """A further variant then keeps these fields as its own."""
        if variante is None:
            changed = self.anfrage.model_copy(update=fields)
            return replace(self, anfrage=in_step(self.anfrage, changed))
        old = self.variant(variante)
        new = old.model_copy(update=fields)
        return self.asking(varianten=tuple(new if v is old else v for v in self.anfrage.varianten))

    def directing(self, **fields: object) -> Self:
        return replace(self, vorgaben=self.vorgaben.model_copy(update=fields))

    def noting(self, what: Text, variante: str | None = None) -> Self:
        said = say("{variant}: {what}", variant=variante, what=what) if variante else what
        return replace(self, done=(*self.done, said))


def position_of(meant: int | str, names: Sequence[str], field: str) -> int:
    """The index of the entry with this number or name, or a part that only one name has."""
    if isinstance(meant, int):
        found = [meant - 1] if meant <= len(names) else []
    else:
        keys, key = [fold(name) for name in names], fold(meant)
        found = [n for n, one in enumerate(keys) if one == key]
        if field != "variante":
            found = found or [n for n, one in enumerate(keys) if key in one]
    if len(found) == 1:
        return found[0]
    listed = joined([f"{n}. {name}" for n, name in enumerate(names, 1)] or ["–"])
    why = say("“{meant}” does not name exactly one of: {listed}.", meant=meant, listed=listed)
    raise BadFields({field: why})


@contextmanager
def blamed_on(field: str) -> Iterator[None]:
    try:
        yield
    except BadInput as error:
        raise BadFields({field: error.text}) from None


def town(name: str, field: str = "ort") -> Ort:
    with blamed_on(field):
        return resolve_place(name)


def days_of_trip(anfrage: Anfrage) -> tuple[date, date]:
    if not (anfrage.anreise and anfrage.abreise):
        raise Refused(say("The trip has no dates yet. Set them first."))
    return anfrage.anreise, anfrage.abreise


def date_of(anfrage: Anfrage, tag: int) -> date:
    first, last = days_of_trip(anfrage)
    if tag > (days := (last - first).days + 1):
        why = say("The trip has no day {day}. Its last is day {last}.", day=tag, last=days)
        raise BadFields({"tag": why})
    return first + timedelta(tag - 1)
