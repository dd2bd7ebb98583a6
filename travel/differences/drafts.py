"""What differs between two revisions of a draft."""

from collections import Counter
from collections.abc import Iterable, Iterator

from travel.differences import facts
from travel.differences.difference import NOTHING, Unterschied
from travel.differences.facts import Fact
from travel.differences.inputs import in_directives
from travel.messages import Text, joined, say, spelled
from travel.model.directives import Vorgaben
from travel.model.draft import Entwurf


def compare(old: Entwurf, new: Entwurf) -> tuple[Unterschied, ...]:
    """The leading trip and its price, then the directives, the variants and the findings."""
    found = [
        *_trip(old, new),
        *in_directives(_in_force(old), _in_force(new), {}),
        *_variants(old, new),
        *_changed(_findings(old), _findings(new)),
    ]
    return tuple(found or _changed(_wording(old), _wording(new)))


def _trip(old: Entwurf, new: Entwurf) -> Iterator[Unterschied]:
    by_town = max(len(old.aufenthalte), len(new.aufenthalte)) > 1
    before, after = (
        (
            *facts.party(one),
            *facts.stays(one, by_town=by_town),
            *facts.journey(one),
            *facts.price(one),
        )
        for one in (old, new)
    )
    return _changed(before, after)


def _in_force(entwurf: Entwurf) -> Vorgaben:
    """Where a directive is not set, the request or the operator's terms give the value."""
    auftrag = entwurf.auftrag
    return auftrag.vorgaben.model_copy(
        update={
            "aufschlag": entwurf.kalkulation.aufschlag,
            "anzahlung": entwurf.konditionen.anzahlung_prozent,
            "freiplaetze": auftrag.freiplaetze,
            "zustiege": auftrag.zustiege,
            "sprache": auftrag.sprache,
        }
    )


def _variants(old: Entwurf, new: Entwurf) -> Iterator[Unterschied]:
    """Those that came or went, and what changed in each that stayed."""
    earlier, later = ({v.auftrag.variante or "": v for v in d.varianten} for d in (old, new))
    gone, come = (
        [
            joined((name, v.kalkulation.preis_pro_person), ": ")
            for name, v in own.items()
            if name not in other
        ]
        for own, other in ((earlier, later), (later, earlier))
    )
    if gone or come:
        yield Unterschied(was=say("Variants"), vorher=_series(gone), nachher=_series(come))
    for name in (name for name in later if name in earlier):
        for one in _trip(earlier[name], later[name]):
            yield one.model_copy(update={"was": joined((name, one.was), ": ")})


def _findings(entwurf: Entwurf) -> Iterator[Fact]:
    yield say("Findings"), [befund.text for befund in entwurf.befunde]


def _wording(entwurf: Entwurf) -> Iterator[Fact]:
    """The letter repeats the facts, so its wording is shown only where nothing else differs."""
    yield say("Title"), entwurf.text.titel
    yield say("Salutation"), entwurf.text.anrede
    yield say("Opening"), entwurf.text.einleitung
    yield say("Closing"), entwurf.text.schluss


def _changed(old: Iterable[Fact], new: Iterable[Fact]) -> Iterator[Unterschied]:
    before, after = _by_name(old), _by_name(new)
    for name in after | before:
        was, now = before.get(name, Counter()), after.get(name, Counter())
        if was != now:
            gone, come = (was - now).elements(), (now - was).elements()
            yield Unterschied(was=name, vorher=_series(gone), nachher=_series(come))


def _by_name(listed: Iterable[Fact]) -> dict[Text, Counter[Text]]:
    """A name may come twice, as with two stays in one town, and so may an entry."""
    found: dict[Text, Counter[Text]] = {}
    for name, value in listed:
        entries = value if isinstance(value, list) else [value]
        found.setdefault(name, Counter()).update(spelled(e) for e in entries if e is not None)
    return found


def _series(items: Iterable[Text]) -> Text:
    return joined(list(items) or [NOTHING], "; ")
