"""What remains of an offer once the customer has it: its promises, and the variant they chose."""

from travel.briefing import as_only_variant
from travel.editing.trip import position_of
from travel.messages import joined, say
from travel.messages.bad_fields import BadFields
from travel.model.binding import Wahl, Zusage
from travel.model.directives import Vorgaben
from travel.model.draft import Entwurf
from travel.model.request import Anfrage


def choices(entwurf: Entwurf) -> tuple[Wahl, ...]:
    """None, if the offer is one trip."""
    names = (entwurf.auftrag.ziel.name, *(one.auftrag.variante or "" for one in entwurf.varianten))
    return tuple(Wahl(nummer=n, name=name) for n, name in enumerate(names, 1) if entwurf.varianten)


def choice(entwurf: Entwurf, meant: int | str | None) -> Wahl | None:
    among = choices(entwurf)
    if not among and meant in (None, 1):
        return None
    if meant is None:
        listed = joined(f"{one.nummer}. {one.name}" for one in among)
        why = say("Name the variant that the customer accepted: {listed}.", listed=listed)
        raise BadFields({"variante": why})
    return among[position_of(meant, [one.name for one in among], "variante")]


def as_accepted(
    anfrage: Anfrage, vorgaben: Vorgaben, entwurf: Entwurf, wahl: Wahl
) -> tuple[Anfrage, Vorgaben, Entwurf]:
    chosen = entwurf.only(wahl)
    return *as_only_variant(anfrage, vorgaben, chosen.auftrag.variante), chosen


def bound(vorgaben: Vorgaben, promises: tuple[Zusage, ...]) -> Vorgaben:
    """Those that it holds already stay, since a variant may have been renamed or chosen since."""

    def nameless(some: tuple[Zusage, ...]) -> set[Zusage]:
        return {one.model_copy(update={"variante": None}) for one in some}

    if vorgaben.zusagen and nameless(vorgaben.zusagen) <= nameless(promises):
        return vorgaben
    return vorgaben.model_copy(update={"zusagen": promises})
