"""Finds the passages that a model pointed at, and tells the planner what came of them."""

from collections.abc import Mapping, Sequence
from datetime import date

from agents.models.quoting import locate
from travel.mail.document import Dokument
from travel.messages import Text, say
from travel.model.request import Beleg, Lesung
from travel.reading import weigh_passages

_QUOTED = 120


def reconcile(
    rules: Lesung, passages: Mapping[str, str | None], shown: Sequence[Dokument], received: date
) -> tuple[Lesung, tuple[Text, ...]]:
    belege, notices = [], []
    for feld, passage in passages.items():
        if not (passage and passage.strip()) or _is_settled(feld, passage, rules):
            continue
        if beleg := _found(feld, passage, shown):
            belege.append(beleg)
        else:
            notices.append(
                say(
                    "For {feld} the model named a passage that is not in the request. It does not "
                    "count.",
                    feld=feld,
                )
            )
    lesung, differences = weigh_passages(rules, belege, received)
    notices += [_notice(one.outcome, one.beleg, one.wert) for one in differences]
    return lesung, tuple(notices)


def _notice(outcome: str, beleg: Beleg, wert: str) -> Text:
    feld, words = beleg.feld, " ".join(beleg.wortlaut.split())[:_QUOTED]
    if outcome == "filled":
        return say(
            "Only the model found {feld}: {wert}, from “{words}”. Please check.",
            feld=feld,
            wert=wert,
            words=words,
        )
    if outcome == "disputed":
        return say(
            "Rules and model differ on {feld}. The model reads {wert}, from “{words}”.",
            feld=feld,
            wert=wert,
            words=words,
        )
    return say(
        "The model reads {feld} as {wert}, from “{words}”. That was not adopted.",
        feld=feld,
        wert=wert,
        words=words,
    )


def _is_settled(feld: str, passage: str, rules: Lesung) -> bool:
    """Both point at the same words, or the rules have a doubt, which no model may dispel."""
    return any(
        beleg.feld == feld and locate(passage, beleg.wortlaut) for beleg in rules.anfrage.belege
    ) or any(frage.feld == feld and frage.grund != "fehlt" for frage in rules.fragen)


def _found(feld: str, passage: str, shown: Sequence[Dokument]) -> Beleg | None:
    for number, dokument in enumerate(shown):
        if span := locate(passage, dokument.text):
            return Beleg(
                feld=feld,
                dokument=number,
                von=span.start,
                bis=span.stop,
                wortlaut=dokument.text[span],
                quelle=dokument.quelle,
            )
    return None
