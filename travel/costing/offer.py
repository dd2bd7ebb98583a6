"""The result of kalkulation: an offer, or why there is none."""

from collections.abc import Sequence

from travel.costing.alternatives import alternatives
from travel.costing.choice import Combination, weigh
from travel.costing.contrast import difference
from travel.costing.enquiries import enquiries
from travel.costing.notes import assumptions, not_included
from travel.costing.reasons import reasons
from travel.costing.terms import terms
from travel.costing.tiers import tiers
from travel.costing.ways_out import ways_out
from travel.model.brief import Auftrag
from travel.model.draft import Alternative, Auswahl, KeinAngebot, Variante
from travel.model.options import Abgleich, TransportSuche, UnterkunftSuche
from travel.model.prices import Staffel
from travel.model.sources import Sources


async def choose(
    auftrag: Auftrag,
    unterkunft: UnterkunftSuche,
    transporte: Sequence[TransportSuche],
    sources: Sources,
) -> Auswahl | KeinAngebot:
    katalog = await sources.rates.extract(auftrag.start, auftrag.ziel)
    searches = sorted(transporte, key=lambda search: search.verkehrsmittel)
    field = weigh(auftrag, unterkunft, searches, katalog)
    if not field.admissible:
        return KeinAngebot(
            hindernisse=tuple(field.obstacles),
            auswege=tuple(await ways_out(auftrag, field, katalog, sources)),
            lieferantenanfragen=tuple(enquiries(auftrag, unterkunft, searches)),
        )
    chosen = field.admissible[0]
    variante = _variant(chosen, tuple(tiers(chosen.bundle, chosen.price)))
    return Auswahl(
        **dict(variante),
        konditionen=terms(auftrag, variante),
        begruendung=tuple(reasons(field, searches)),
        annahmen=tuple(assumptions(chosen)),
        nicht_enthalten=tuple(dict.fromkeys(not_included(chosen))),
        alternativen=tuple(
            Alternative(**dict(_variant(one)), unterschied=difference(one, chosen))
            for one in alternatives(field.admissible)
        ),
        muster=katalog.muster
        and any(line.fundstelle.art == "tarif" for line in chosen.price.lines),
    )


def _variant(one: Combination, staffeln: tuple[Staffel, ...] = ()) -> Variante:
    return Variante(
        unterkunft=one.bundle.unterkunft,
        transport=one.bundle.transport,
        programm=one.bundle.programm,
        kalkulation=one.price.kalkulation(staffeln),
        abgleich=_in_order(one),
    )


def _in_order(one: Combination) -> tuple[Abgleich, ...]:
    demands = one.bundle.auftrag.anforderungen
    return tuple(sorted(one.verdicts, key=lambda verdict: demands.index(verdict.anforderung)))
