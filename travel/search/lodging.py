"""The search for beds."""

from collections.abc import Iterator

from travel.catalog.rates import Haus, Katalog
from travel.messages import say
from travel.model.brief import Auftrag
from travel.model.options import Hindernis, Unterkunft, UnterkunftSuche
from travel.model.quotes import Lieferantenangebot
from travel.model.sources import Sources
from travel.purchase.heads import groups_of
from travel.purchase.stay import nights_of, stay_in
from travel.search.house_facts import Profile, judge_house
from travel.search.houses import Survey, unmet
from travel.search.shortlist import Candidate, shortlist
from travel.search.suppliers import lapsed_quotes, meant, quotes, vouched_for
from travel.search.verdicts import broken
from travel.vocabulary import key_of

NEAR_MISSES = 3


async def find_lodging(auftrag: Auftrag, sources: Sources) -> UnterkunftSuche:
    """A day trip needs no house, and gets neither options nor obstacles."""
    if not auftrag.naechte:
        return UnterkunftSuche()
    katalog = await sources.rates.extract(auftrag.start, auftrag.ziel)
    offers = quotes(auftrag, "unterkunft")
    names = {haus.name for haus in katalog.haeuser} | {quote.anbieter for quote in offers}
    vorgaben = auftrag.vorgaben
    allowed = meant([vorgaben.haus], names) if vorgaben.haus else names
    allowed = allowed - meant(vorgaben.ohne_haeuser, names)
    houses = [haus for haus in katalog.haeuser if haus.name in allowed]
    quoted = [_quoted(auftrag, quote) for quote in offers if quote.anbieter in allowed]

    survey = Survey(auftrag, _most_drivers(auftrag, katalog))
    candidates = (candidate for haus in houses for candidate in survey.candidates(haus))
    options = [_option(auftrag, one) for one in shortlist(candidates, vouched_for(auftrag))]
    options += [option for option in quoted if not broken(option.abgleich)]
    if options:
        return UnterkunftSuche(optionen=tuple(options))
    return UnterkunftSuche(
        hindernisse=(
            *(_near_misses(survey, houses) if allowed else [_nothing(auftrag, bool(names))]),
            *(unmet(option.name, miss) for option in quoted for miss in broken(option.abgleich)),
            *(Hindernis(kennung="angebot", text=t) for t in lapsed_quotes(auftrag, "unterkunft")),
        )
    )


def _most_drivers(auftrag: Auftrag, katalog: Katalog) -> int:
    """Whatever the means of transport, since the houses found are kept when it changes."""
    if not katalog.busse:
        return 0
    return 2 * groups_of(min(bus.sitze for bus in katalog.busse), auftrag.personen)


def _option(auftrag: Auftrag, candidate: Candidate) -> Unterkunft:
    haus = candidate.haus
    used = [spell.saison for spell in stay_in(haus, nights_of(auftrag))]
    return Unterkunft(
        name=haus.name,
        ort=haus.ort.name,
        art=haus.art,
        kategorie=haus.kategorie,
        verpflegung=candidate.board,
        haus=haus.model_copy(update={"saisons": tuple(s for s in haus.saisons if s in used)}),
        abgleich=candidate.verdicts,
    )


def _quoted(auftrag: Auftrag, quote: Lieferantenangebot) -> Unterkunft:
    # The description is free text ("kein WLAN, Sauna gegen Aufpreis") and confirms no feature.
    art = key_of("art", quote.anbieter)
    profile = Profile(quote.verpflegung, art, quote.kategorie, (), name=quote.anbieter)
    return Unterkunft(
        name=quote.anbieter,
        ort=auftrag.ziel.name,
        art=art,
        kategorie=quote.kategorie,
        verpflegung=quote.verpflegung or auftrag.anfrage.verpflegung or "fruehstueck",
        angebot=quote,
        abgleich=judge_house(auftrag, profile),
    )


def _near_misses(survey: Survey, houses: list[Haus]) -> Iterator[Hindernis]:
    """For each combination of faults, the largest house that has it; the fewest faults first."""
    misses: dict[tuple[str, ...], list[Hindernis]] = {}
    for haus in sorted(houses, key=lambda h: (-max(s.betten for s in h.saisons), h.name)):
        faults = survey.faults(haus)
        misses.setdefault(tuple(fault.kennung for fault in faults), faults)
    for faults in sorted(misses.values(), key=len)[:NEAR_MISSES]:
        yield from faults


def _nothing(auftrag: Auftrag, any_known: bool) -> Hindernis:
    where, pinned = auftrag.ziel, auftrag.vorgaben.haus
    if not any_known:
        text = say("The catalogue has no lodging for {where}.", where=where)
        return Hindernis(kennung="katalog", text=text)
    if pinned:
        text = say(
            "The house that was named, “{name}”, is not among those for {where}.",
            name=pinned,
            where=where,
        )
    else:
        text = say("Every house for {where} has been excluded.", where=where)
    return Hindernis(kennung="haus", text=text)
