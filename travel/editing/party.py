"""Who travels, where they get on, and what else they ask for."""

from collections.abc import Iterable

from travel.briefing import classes_of
from travel.editing.edits import AddPoint, SetJourney, SetParty, SetRate
from travel.editing.trip import Trip
from travel.messages import say
from travel.messages.bad_fields import BadFields
from travel.model.labels import CLASSES, class_name
from travel.model.party import Klasse, are_escorts
from travel.model.request import Anforderung
from travel.vocabulary.lexicon import fold

_DIRECTED_AS = {"abfahrt": "abfahrt_ab", "rueckfahrt": "rueckfahrt_ab"}


def class_key(typed: str, known: Iterable[str] = ()) -> str:
    """“Schüler” and “Pupils” are the product's own `schueler`, which it can translate."""
    for key in (*known, *CLASSES):
        label = class_name(key)
        if fold(typed) in map(fold, (key, label.de, label.en)):
            return key
    return typed


def set_party(trip: Trip, edit: SetParty) -> Trip:
    fields = edit.given("freiplaetze", "einzelzimmer")
    if edit.given("klassen"):
        fields["klassen"] = classes = tuple(
            _named(one, classes_of(trip.anfrage)) for one in edit.klassen
        )
        heads = sum(one.personen for one in classes)
        if classes and heads != trip.anfrage.personen:
            fields |= {"personen": heads, "personen_min": None}
        if classes:  # they replace what the classes were derived from
            fields |= dict.fromkeys(("kinder", "kinder_alter", "begleiter"))
    stale = {name for name, value in fields.items() if value != getattr(trip.anfrage, name)}
    passages = tuple(one for one in trip.anfrage.belege if one.feld not in stale)
    trip = trip.asking(**fields, belege=passages)
    party = trip.anfrage
    free = max(party.freiplaetze or 0, sum(one.frei for one in party.klassen))
    if party.personen and free >= party.personen:
        raise BadFields({"freiplaetze": say("Someone has to pay. Give fewer free places.")})
    if party.personen and (edit.einzelzimmer or 0) > party.personen:
        raise BadFields({"einzelzimmer": say("More than are travelling.")})
    if edit.given("freiplaetze"):
        trip = trip.directing(freiplaetze=None)
    return trip.noting(say("Changed who travels."))


def set_journey(trip: Trip, edit: SetJourney) -> Trip:
    """A directive would go before the request's value, so it is taken back."""
    fields = edit.given("abfahrt", "rueckfahrt", "bus_bleibt")
    directed: dict[str, object] = {_DIRECTED_AS[name]: None for name in edit.given(*_DIRECTED_AS)}
    if edit.given("zustiege"):
        fields["zustiege"], directed["zustiege"] = tuple(dict.fromkeys(edit.zustiege)), ()
    return trip.asking(**fields).directing(**directed).noting(say("Changed the journey."))


def add_point(trip: Trip, edit: AddPoint) -> Trip:
    point = Anforderung(thema="sonstiges", wortlaut=edit.wortlaut, muss=edit.muss, von="planung")
    others = (one for one in trip.anfrage.anforderungen if one.kennung != point.kennung)
    said = say("Noted the point “{words}”.", words=edit.wortlaut)
    return trip.asking(anforderungen=(*others, point)).noting(said)


def set_rate(trip: Trip, edit: SetRate) -> Trip:
    currency, limits = edit.waehrung.upper(), trip.anfrage.grenzen
    if currency == "EUR" or all(one.waehrung != currency for one in limits):
        why = say("The request has no limit that needs a rate for {currency}.", currency=currency)
        raise BadFields({"waehrung": why})
    rated = (
        one.model_copy(update={"kurs": edit.kurs}) if one.waehrung == currency else one
        for one in limits
    )
    said = say("Set the rate for {currency}.", currency=currency)
    return trip.asking(grenzen=tuple(rated)).noting(said)


def _named(klasse: Klasse, before: tuple[Klasse, ...]) -> Klasse:
    name = class_key(klasse.name.strip(), (one.name for one in before))
    escorts = klasse.begleitung if "begleitung" in klasse.model_fields_set else are_escorts(name)
    return klasse.model_copy(update={"name": name, "begleitung": escorts})
