"""The price classes of a request, and who among them goes free."""

from travel.model.directives import Vorgaben
from travel.model.party import Klasse
from travel.model.request import Anfrage

_YOUNG = {"schule": "schueler", "jugend": "jugendliche"}


def classes_of(anfrage: Anfrage) -> tuple[Klasse, ...]:
    """Those that it states, or else the children and the others, or else one for all."""
    heads, children = anfrage.personen, anfrage.kinder or 0
    if anfrage.klassen or not heads:
        return anfrage.klassen
    young = _YOUNG.get(anfrage.gruppenart or "")
    age = anfrage.kinder_alter if children else None
    if not 0 < children < heads:
        name = "teilnehmende" if young or children else "erwachsene"
        return (Klasse(name=name, personen=heads, alter=age),)
    escorts = bool(young) or anfrage.begleiter == heads - children
    return (
        Klasse(name=young or "kinder", personen=children, alter=age),
        Klasse(
            name="begleitung" if escorts else "erwachsene",
            personen=heads - children,
            begleitung=escorts,
        ),
    )


def priced_classes(anfrage: Anfrage, vorgaben: Vorgaben) -> tuple[Klasse, ...]:
    """The planner's number of free places holds, even if the classes state more."""
    classes, places = classes_of(anfrage), vorgaben.freiplaetze
    if places is None:
        return with_free_places(classes, anfrage.freiplaetze or 0)
    if places < sum(one.frei for one in classes):
        classes = tuple(one.model_copy(update={"frei": 0}) for one in classes)
    return with_free_places(classes, places)


def with_free_places(classes: tuple[Klasse, ...], places: int) -> tuple[Klasse, ...]:
    """Places beyond those that the classes state go to escorts, then to the oldest."""
    left = max(places - sum(one.frei for one in classes), 0)
    granted = {}
    for one in sorted(classes, key=lambda c: (not c.begleitung, -(c.alter or 200), c.personen)):
        granted[one.name] = more = max(min(left, one.zahlende), 0)
        left -= more
    return tuple(one.model_copy(update={"frei": one.frei + granted[one.name]}) for one in classes)
