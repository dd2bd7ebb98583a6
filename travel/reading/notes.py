"""A reading while it is being made: its values, their passages, and what is in doubt."""

from collections.abc import Iterable
from datetime import date, timedelta
from decimal import ROUND_DOWN, Decimal

from travel.briefing import in_step
from travel.messages import Text, say
from travel.model.asked import Ausflug, Grenze
from travel.model.request import Anforderung, Anfrage, Beleg, Frage, Lesung
from travel.places import Ort, written_name
from travel.reading import questions, trip_questions
from travel.reading.candidate import Everyone, Wert, Withdrawn
from travel.reading.trip_days import dated

MOST_PEOPLE = 2000
MOST_NIGHTS = 60
MOST_DAYS_AHEAD = 5 * 366
POINTS = {"start_ort": "start_punkt", "ziel": "ziel_punkt"}
_SUPERSEDES = {
    "personen": ("personen_min",),
    "budget_pro_person": ("budget_gruppe",),
    "budget_gruppe": ("budget_pro_person",),
}


class Notes:
    def __init__(self, before: Lesung) -> None:
        self._before, self._lists = before.anfrage, before.fragelisten
        self.anfrage = before.anfrage
        self.fragen = {frage.feld: frage for frage in before.fragen}
        self.belege = {beleg.feld: beleg for beleg in before.anfrage.belege}
        self._stated: set[str] = set()

    def put(self, feld: str, wert: object) -> None:
        self.anfrage = self.anfrage.model_copy(update={feld: wert})

    def state(self, feld: str, wert: Wert, beleg: Beleg | None) -> None:
        """A value replaces the one before it, with its passage, question and assumption."""
        if isinstance(wert, Anforderung | Withdrawn):
            others = [one for one in self.anfrage.anforderungen if one.kennung != wert.kennung]
            if isinstance(wert, Withdrawn):
                self.put("anforderungen", tuple(others))
                self.belege.pop(wert.kennung, None)
                return
            agents = {one.kennung: one.agent for one in self.anfrage.anforderungen}
            wert = wert.model_copy(update={"agent": agents.get(wert.kennung)})
            self.put("anforderungen", (*others, wert))
            feld = wert.kennung
        elif feld == "weitere_ziele":
            self.put(feld, tuple(dict.fromkeys((*self.anfrage.weitere_ziele, wert))))
        elif isinstance(wert, Grenze):
            kept = (one for one in self.anfrage.grenzen if one.kennung != wert.kennung)
            self.put("grenzen", (*kept, wert))
        elif isinstance(wert, Ausflug):
            apart = (one for one in self.anfrage.ausfluege if one.punkt != wert.punkt)
            self.put(feld, (*apart, wert))
            self.cite([self.belege[feld]] if feld in self.belege else [])
        elif isinstance(wert, Frage):
            self.ask(wert)
            return
        else:
            for stale in (feld, *_SUPERSEDES.get(feld, ())):
                self._clear(stale)
            self._stated.add(feld)
            if isinstance(wert, Ort):
                self.put(POINTS[feld], wert)
                self.put(feld, self._name(feld, wert, beleg))
            elif isinstance(wert, Everyone):
                self.put(feld, self.anfrage.personen)
            elif wert is not None:
                self.put(feld, wert)
        if beleg and wert is not None:
            self.belege[feld] = beleg.model_copy(update={"feld": feld})

    def cite(self, belege: Iterable[Beleg]) -> None:
        self.put("nebenbelege", tuple(dict.fromkeys((*self.anfrage.nebenbelege, *belege))))

    @staticmethod
    def share(budget: Decimal, heads: int) -> Decimal:
        return (budget / heads).quantize(Decimal("0.01"), ROUND_DOWN)

    def _name(self, feld: str, ort: Ort, beleg: Beleg | None) -> str:
        """A place that is named again keeps its first spelling."""
        known = ort == getattr(self._before, POINTS[feld]) and getattr(self._before, feld)
        return known or (written_name(ort, beleg.wortlaut) if beleg else ort.name)

    def ask(self, frage: Frage) -> None:
        self._clear(frage.feld)
        self.fragen[frage.feld] = frage

    def _clear(self, feld: str) -> None:
        self.put(feld, Anfrage.model_fields[feld].default)
        if feld in POINTS:
            self.put(POINTS[feld], None)
        self.put("angenommen", tuple(one for one in self.anfrage.angenommen if one != feld))
        self.fragen.pop(feld, None)
        self.belege.pop(feld, None)

    def lesung(self, received: date) -> Lesung:
        """Derives what follows from the values, and asks for what is missing or cannot be."""
        self._derive_dates()
        self._check_dates(received)
        self._keep_in_step()
        self._check_party()
        self._derive_from_heads()
        for feld in trip_questions.FIELDS:
            self.fragen.pop(feld, None)
        self.fragen |= trip_questions.trip_questions(self.anfrage)
        for feld in questions.REQUIRED:
            if getattr(self.anfrage, feld) is None:
                self.fragen.setdefault(feld, questions.missing(feld))
        self._defer_to_doubts()
        self.put("anforderungen", dated(self.anfrage))
        self.put("belege", tuple(self.belege.values()))
        fragen = tuple(self.fragen[feld] for feld in questions.FIELDS if feld in self.fragen)
        return Lesung(anfrage=self.anfrage, fragen=fragen, fragelisten=self._lists)

    def _defer_to_doubts(self) -> None:
        """The last day follows from the length, once the planner has picked the first."""
        first, last = self.fragen.get("anreise"), self.fragen.get("abreise")
        if last and last.grund == "fehlt":
            follows = bool(first and first.zweifel and self.anfrage.naechte is not None)
            self.fragen["abreise"] = last.model_copy(update={"zweifel": follows})

    def _keep_in_step(self) -> None:
        stated = self.anfrage
        self.anfrage = in_step(self._before, stated)
        if "personen" in self._stated and stated.personen:
            self.put("personen", stated.personen)
        for feld in ("ziel", "personen"):
            if getattr(self.anfrage, feld) != getattr(stated, feld):
                self.fragen.pop(feld, None)
        if "kinder" in self._stated:
            self.put("kinder", stated.kinder)
        elif frage := trip_questions.unclear_children(self._before, self.anfrage):
            self.fragen["kinder"] = frage
        if self.anfrage.klassen:
            self.fragen.pop("kinder", None)

    def _derive(self, feld: str, wert: Wert, source: str) -> None:
        self.state(feld, wert, self.belege.get(source))

    def _derive_dates(self) -> None:
        if "stationen" in self._stated and self.anfrage.stationen and "abreise" not in self._stated:
            self._derive("naechte", sum(one.naechte for one in self.anfrage.stationen), "stationen")
        now, before = self.anfrage, self._before
        if now.naechte is not None and now.naechte <= 10 * MOST_NIGHTS:
            stay = timedelta(now.naechte)
            if now.anreise and ("abreise" not in self._stated or not now.abreise):
                self._derive("abreise", now.anreise + stay, "naechte")
            elif now.abreise and not now.anreise and not self._is_doubted("anreise"):
                self._derive("anreise", now.abreise - stay, "naechte")
        elif now.anreise and before.anreise and before.abreise:
            is_moved = not before.anreise - timedelta(6) <= now.anreise < before.abreise
            if (
                is_moved
                and now.abreise
                and now.anreise != before.anreise
                and "abreise" not in self._stated
            ):
                self._derive("abreise", now.anreise + (before.abreise - before.anreise), "anreise")
        if self.anfrage.anreise and self.anfrage.abreise:
            self._clear("naechte")

    def _is_doubted(self, feld: str) -> bool:
        return feld in self.fragen and self.fragen[feld].grund != "fehlt"

    def _check_dates(self, received: date) -> None:
        for feld in self._stated & {"anreise", "abreise"}:
            day = getattr(self.anfrage, feld)
            if day and day < received:
                self.ask(questions.past(feld, day))
            elif day and (day - received).days > MOST_DAYS_AHEAD:
                why = say("Do you mean {year}?", year=day.year)
                self.ask(questions.implausible(feld, why))
        first, last = self.anfrage.anreise, self.anfrage.abreise
        if first and last and not 0 <= (last - first).days <= MOST_NIGHTS:
            why = _no_stay(first, last)
            self.ask(questions.implausible("abreise", why))
            if self._stated >= {"anreise", "abreise"}:
                self.ask(questions.implausible("anreise", why))

    def _check_party(self) -> None:
        now = self.anfrage
        if now.personen is not None and not 1 <= now.personen <= MOST_PEOPLE:
            why = say(
                "We plan for 1 to {most_people} people, not for {personen}.",
                most_people=MOST_PEOPLE,
                personen=now.personen,
            )
            self.ask(questions.implausible("personen", why))
        for feld in ("kinder", "begleiter", "rollstuehle"):
            if now.personen and (getattr(now, feld) or 0) > now.personen:
                self._clear(feld)
        if now.start_punkt and now.start_punkt == now.ziel_punkt:
            why = say("{ziel} is the destination.", ziel=str(now.ziel))
            self.ask(questions.implausible("start_ort", why))

    def _derive_from_heads(self) -> None:
        now, before = self.anfrage, self._before
        if now.budget_gruppe is not None:
            share = self.share(now.budget_gruppe, now.personen) if now.personen else None
            self.put("budget_pro_person", share)
            if share and (beleg := self.belege.get("budget_gruppe")):
                self.belege["budget_pro_person"] = beleg.model_copy(
                    update={"feld": "budget_pro_person"}
                )
        # A passage without a number says that everyone gets a room of their own.
        for_all = now.einzelzimmer is None and "einzelzimmer" in self.belege
        as_before = "einzelzimmer" not in self._stated and now.einzelzimmer
        if for_all or (as_before and before.einzelzimmer == before.personen):
            self.put("einzelzimmer", now.personen)
        elif now.personen and (now.einzelzimmer or 0) > now.personen:
            why = say(
                "{einzelzimmer} are more than the {personen} travellers.",
                einzelzimmer=str(now.einzelzimmer),
                personen=now.personen,
            )
            self.ask(questions.implausible("einzelzimmer", why))


def _no_stay(first: date, last: date) -> Text:
    first_day, last_day = questions.spelled(first), questions.spelled(last)
    if last < first:
        return say(
            "{last} is before the outward journey on {first}.", last=last_day, first=first_day
        )
    return say(
        "{last} is over {most} days after the outward journey on {first}.",
        last=last_day,
        first=first_day,
        most=MOST_NIGHTS,
    )
