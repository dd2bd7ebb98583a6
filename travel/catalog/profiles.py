"""What the operator knows of a supplier or a town beyond its prices."""

from typing import Annotated, NamedTuple

from pydantic import Field, StringConstraints

from travel.model.values import Value
from travel.places.place import Ort

MOST_PHOTOS = 6

_Line = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]

Sought = tuple[str, Ort | str | None]
"""A name and its town. A town itself is sought under its own name."""


class Profil(Value):
    kontakt: _Line = ""
    telefon: _Line = ""
    email: _Line = ""
    anschrift: _Line = ""
    storno_tage: Annotated[int, Field(ge=0, le=730)] | None = None
    """The operator may cancel free of charge until this many days before arrival."""
    beschreibung: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""
    """For the customer. The contact and the deadline are for the operator alone."""


class Portrait(NamedTuple):
    profil: Profil
    photos: tuple[bytes, ...] = ()
    """JPEG, as `travel.documents.pictures.accepted` made them. The first is the main one."""
