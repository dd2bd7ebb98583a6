"""What an offer that was sent binds: its suppliers while they fit, and the prices of its tiers."""

from collections.abc import Iterator
from decimal import Decimal

from travel.checks.finding import Rule
from travel.checks.party import Party, housed
from travel.messages import joined, say
from travel.model.binding import Zusage
from travel.model.brief import Auftrag
from travel.model.draft import Auswahl, Befund, Variante
from travel.model.imprint import imprint_of
from travel.model.prices import Staffel

_RULE = Rule("bindung", "kalkulation")


def sent_prices(party: Party) -> tuple[dict[str, Decimal], Decimal] | None:
    """Each class's price and the single supplement, if the draft says that they are as sent."""
    zusage = party.auftrag.zusage
    tier = zusage and zusage.tier(party.heads)
    if not (party.variante.kalkulation.gebunden and zusage and tier):
        return None
    sent = {one.klasse: one.preis for one in tier.preise}
    paying = (name for name, count in party.paying.items() if count)
    return {name: sent.get(name, tier.preis_pro_person) for name in paying}, zusage.ez_zuschlag


def binding(auftrag: Auftrag, auswahl: Auswahl) -> Iterator[Befund]:
    zusage, stated = auftrag.zusage, auswahl.kalkulation
    lost = _lost(zusage, auswahl) if zusage else []
    is_running = zusage is not None and auftrag.heute <= (zusage.gueltig_bis or auftrag.heute)
    tier = zusage.tier(auftrag.personen_preis) if zusage and is_running else None
    if stated.gebunden and not (zusage and tier and zusage.abdruck == imprint_of(auftrag, auswahl)):
        yield _RULE.blocks(
            say(
                "The price is given as binding, but no offer that still holds names one for "
                "{heads} people on this trip.",
                heads=auftrag.personen_preis,
            )
        )
    if zusage is None:
        return
    fitting = (other for other in auswahl.alternativen if _missed(other) <= _missed(auswahl))
    if lost and any(len(_lost(zusage, other)) < len(lost) for other in fitting):
        yield _RULE.blocks(
            say("The offer that was sent names {names}, which still fits.", names=joined(lost))
        )
    elif lost:
        yield _RULE.informs(
            say("The offer that was sent names {names}; this draft does not.", names=joined(lost))
        )
    if stated.gebunden and list(map(_as_read, stated.staffeln)) != list(
        map(_as_read, zusage.staffeln)
    ):
        yield _RULE.blocks(say("The tiers are not those that were sent."))
    if tier and not (lost or stated.gebunden) and stated.preis_pro_person != tier.preis_pro_person:
        is_the_same_trip = zusage.abdruck == imprint_of(auftrag, auswahl)
        yield (_RULE.blocks if is_the_same_trip else _RULE.informs)(
            say(
                "The offer that was sent names {sent} for {heads} people; this draft has {price}.",
                sent=tier.preis_pro_person,
                heads=auftrag.personen_preis,
                price=stated.preis_pro_person,
            )
        )


def _lost(zusage: Zusage, variante: Variante) -> list[str]:
    kept = {variante.transport.name, *(house.name for _, house in housed(variante))}
    if variante.transport.name in zusage.flotte:  # A tier may take another of its coaches.
        kept.add(zusage.befoerderer)
    sent = (*(house.name for house in zusage.haeuser), zusage.befoerderer)
    return [name for name in sent if name not in kept]


def _missed(variante: Variante) -> set[str]:
    unmet = (one for one in variante.abgleich if one.stand in ("offen", "verfehlt"))
    return {one.anforderung.kennung for one in unmet if one.anforderung.von != "vorliebe"}


def _as_read(tier: Staffel) -> tuple[object, ...]:
    return tier.von, tier.bis, tier.preis_pro_person, tier.preise
