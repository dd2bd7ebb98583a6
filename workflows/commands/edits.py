"""A planner's direct edits. Each is a new revision, which is checked again."""

from collections.abc import Mapping

from pydantic import ValidationError

from travel.messages import BadInput, Refused, day, say
from travel.messages.bad_fields import BadFields
from travel.model.directives import Vorgaben, Zusatzposten
from travel.model.draft import KeinAngebot
from travel.model.quotes import Eingeholt, Lieferantenangebot
from travel.model.request import Lesung
from workflows.commands.case import Case
from workflows.commands.revising import Revising

_PRICE_RULES = ("aufschlag", "marge", "zielpreis")
_RECORDED_ELSEWHERE = {"angebote", "klaerungen"}


async def set_fields(case: Case, felder: Mapping[str, str], *, assumed: bool) -> None:
    from travel import reading

    now = await Revising.of(case)
    lesung = reading.set_fields(now.lesung, felder, now.today, assumed=assumed)
    await now.open_next(
        "annahme_gesetzt" if assumed else "korrigiert", {"felder": dict(felder)}, lesung=lesung
    )


async def direct(case: Case, changes: Mapping[str, object]) -> None:
    """Sets fields of `Vorgaben`; None resets one."""
    now = await Revising.of(case)
    known = Vorgaben.model_fields.keys() - _RECORDED_ELSEWHERE
    if not changes or changes.keys() - known:
        unknown, listed = min(changes.keys() - known, default="")[:80], ", ".join(sorted(known))
        raise BadInput(
            say("{unknown!r} cannot be directed. Use: {listed}.", unknown=unknown, listed=listed)
        )
    rules = [name for name in _PRICE_RULES if changes.get(name) is not None]
    if len(rules) > 1:
        raise BadInput(say("Give only one of markup, margin and target price."))
    fields = {
        **dict(now.anlass.vorgaben),
        **dict.fromkeys(_PRICE_RULES if rules else ()),
        **changes,
    }
    try:
        vorgaben = Vorgaben.model_validate({k: v for k, v in fields.items() if v is not None})
    except ValidationError as error:
        raise BadFields.of(error.errors()) from None
    await now.open_next("bearbeitet", {"felder": sorted(changes)}, vorgaben=vorgaben)


async def add_line(case: Case, line: Zusatzposten) -> None:
    now = await Revising.of(case)
    await direct(case, {"zusatzposten": (*now.anlass.vorgaben.zusatzposten, line)})


async def remove_line(case: Case, line_id: str) -> None:
    """The start of an id, such as `ortstaxe`, stands for all its lines."""
    from travel.purchase.extras import planner_lines
    from travel.purchase.removal import without_line

    now = await Revising.of(case)
    vorgaben = now.anlass.vorgaben
    if isinstance(now.stand, KeinAngebot) and vorgaben.zusatzposten:
        # An added line may be the very thing that stands in the way of an offer.
        lines = [line.id for line in planner_lines(vorgaben, 1)]
    else:
        lines = [posten.id for posten in now.entwurf.kalkulation.posten]
    if not any(f"{line}:".startswith(f"{line_id}:") for line in lines):
        raise BadInput(
            say(
                "The costing has no line {line_id!r}, only: {lines}.",
                line_id=line_id[:60],
                lines=", ".join(lines),
            )
        )
    await now.open_next(
        "bearbeitet", {"felder": ["ohne_posten"]}, vorgaben=without_line(vorgaben, line_id)
    )


async def pick_alternative(case: Case, number: int) -> None:
    """Counted from 1. Where there is no offer, the ways out are the alternatives."""

    from travel.costing import pick

    now, details = await Revising.of(case), {"nummer": number}
    choices = now.stand.auswege if isinstance(now.stand, KeinAngebot) else now.entwurf.alternativen
    if not 1 <= number <= len(choices):
        raise BadInput(
            say(
                "There is no alternative {number}; this revision has {count}.",
                number=number,
                count=len(choices),
            )
        )
    if isinstance(now.stand, KeinAngebot):
        ausweg = now.stand.auswege[number - 1]
        signed = tuple(
            word.model_copy(update={"person": word.person or case.person})
            for word in ausweg.vorgaben.klaerungen
        )
        vorgaben = ausweg.vorgaben.model_copy(update={"klaerungen": signed})
        lesung = Lesung(anfrage=ausweg.anfrage)
        await now.open_next("gewaehlt", details, lesung=lesung, vorgaben=vorgaben)
    else:
        vorgaben = pick(now.anlass.vorgaben, now.entwurf.alternativen[number - 1])
        await now.open_next("gewaehlt", details, vorgaben=vorgaben)


async def enter_quote(case: Case, quote: Lieferantenangebot) -> None:
    """It replaces an earlier quote of that supplier for that part."""
    now = await Revising.of(case)
    if now.lesung.fragen:
        raise Refused(say("A quote holds for one trip. Answer the open questions first."))
    if quote.option_bis < now.today:
        raise BadInput(
            say(
                "The option ran out on {option_bis}. Ask the supplier for a new one.",
                option_bis=day(quote.option_bis),
            )
        )
    if quote.art == "transport" and quote.verkehrsmittel is None:
        quote = quote.model_copy(update={"verkehrsmittel": _only_means(now)})
    trip = now.lesung.anfrage.model_dump(include=Eingeholt.model_fields.keys() - {"angebot"})
    vorgaben, same = now.anlass.vorgaben, (quote.art, quote.anbieter)
    others = (e for e in vorgaben.angebote if (e.angebot.art, e.angebot.anbieter) != same)
    quotes = (*others, Eingeholt(angebot=quote, **trip))
    details = {"art": quote.art, "anbieter": quote.anbieter}
    await now.open_next(
        "angebot_erfasst", details, vorgaben=vorgaben.model_copy(update={"angebote": quotes})
    )


async def replan(case: Case) -> None:
    """Plans again with today's rates and preferences, keeping what the planner has directed."""
    await (await Revising.of(case)).open_next("neu_geplant", {}, afresh=True)


def _only_means(now: Revising) -> str:
    if mittel := now.lesung.anfrage.verkehrsmittel:
        return mittel
    raise BadInput(say("Name the quote's means of transport: bahn, bus or flug."))
