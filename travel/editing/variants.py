"""The further variants of an offer."""

from travel.briefing import as_request, in_step
from travel.editing.edits import AddVariant, ChangeVariant, RemoveVariant
from travel.editing.trip import Trip, town
from travel.messages import BadInput, Spoken, joined, say
from travel.messages.bad_fields import BadFields
from travel.model.asked import Abwandlung
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG
from travel.vocabulary.lexicon import fold

_AS_GIVEN = ("anreise", "abreise", "verkehrsmittel", "verpflegung", "haus")


def add_variant(trip: Trip, edit: AddVariant) -> Trip:
    variant = _changed(trip, Abwandlung(name="?"), edit)
    variant = variant.model_copy(update={"name": edit.name or _called(trip, variant)})
    _check(trip, variant, trip.anfrage.varianten)
    said = say("Added the variant “{name}”.", name=variant.name)
    return trip.asking(varianten=(*trip.anfrage.varianten, variant)).noting(said)


def change_variant(trip: Trip, edit: ChangeVariant) -> Trip:
    old = trip.variant(edit.variante)
    new = _changed(trip, old, edit).model_copy(update={"name": edit.name or old.name})
    _check(trip, new, tuple(one for one in trip.anfrage.varianten if one is not old))
    trip = _renamed(trip.asking(old.name, **dict(new)), old.name, new.name)
    return trip.noting(say("Changed the variant “{name}”.", name=new.name))


def remove_variant(trip: Trip, edit: RemoveVariant) -> Trip:
    gone = trip.variant(edit.variante)
    trip = trip.asking(varianten=tuple(one for one in trip.anfrage.varianten if one is not gone))
    return _renamed(trip, gone.name, None).noting(
        say("Removed the variant “{name}”.", name=gone.name)
    )


def _changed(trip: Trip, old: Abwandlung, edit: AddVariant | ChangeVariant) -> Abwandlung:
    fields = edit.given(*_AS_GIVEN)
    if edit.given("ziel") and edit.ziel != old.ziel:
        place = town(edit.ziel, "ziel") if edit.ziel else None
        fields |= {"ziel": place and place.name, "ziel_punkt": place}
        fields |= {"stationen": (), "programm": None}
    if edit.anreise and old.anreise and old.abreise and not edit.given("abreise"):
        fields["abreise"] = edit.anreise + (old.abreise - old.anreise)
    new = old.model_copy(update=fields)
    if not new.programm:
        return new
    # Its own items move with its dates.
    before, after = as_request(trip.anfrage, old), as_request(trip.anfrage, new)
    return new.model_copy(update={"programm": in_step(before, after).programm})


def _check(trip: Trip, variant: Abwandlung, others: tuple[Abwandlung, ...]) -> None:
    request = as_request(trip.anfrage, variant)
    if request.anreise and request.anreise < trip.heute:
        why = say("{day} is in the past. Choose a later day.", day=request.anreise)
        raise BadFields({"anreise": why})
    if (
        request.anreise
        and request.abreise
        and not 0 <= (request.abreise - request.anreise).days <= 365
    ):
        why = say("The last day must lie within a year from {first}.", first=request.anreise)
        raise BadFields({"abreise": why})
    if any(fold(one.name) == fold(variant.name) for one in others):
        raise BadFields(
            {"name": say("The name “{name}” is given twice. Rename one.", name=variant.name)}
        )
    compared = {
        "stationen",
        "ziel",
        "anreise",
        "abreise",
        "verkehrsmittel",
        "verpflegung",
        "programm",
    }
    if not variant.haus and all(getattr(request, f) == getattr(trip.anfrage, f) for f in compared):
        raise BadInput(
            say("A variant must differ in destination, dates, transport, board or house.")
        )


def _called(trip: Trip, variant: Abwandlung) -> str:
    """By what differs, in the customer's language."""
    parts: list[Spoken | None] = [
        variant.ziel_punkt,
        variant.anreise or variant.abreise,
        variant.haus,
        variant.verkehrsmittel and VERKEHRSMITTEL[variant.verkehrsmittel],
        variant.verpflegung and VERPFLEGUNG[variant.verpflegung],
    ]
    name = joined(filter(None, parts))(trip.vorgaben.sprache or trip.anfrage.sprache)[:80]
    return name[:1].upper() + name[1:]


def _renamed(trip: Trip, old: str, new: str | None) -> Trip:
    """What is kept under a variant's name follows it, or goes with it."""
    return trip.directing(
        **{
            field: tuple(
                one.model_copy(update={"variante": new}) if one.variante == old else one
                for one in getattr(trip.vorgaben, field)
                if new or one.variante != old
            )
            for field in ("tagestexte", "zusagen")
        }
    )
