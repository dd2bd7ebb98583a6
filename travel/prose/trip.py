"""The facts of a trip in words. Nothing here reads a cost, a margin or a planner's reasons."""

from dataclasses import dataclass

from travel.model.brief import Auftrag
from travel.model.draft import Auswahl
from travel.model.labels import VERPFLEGUNG
from travel.model.options import Unterkunft
from travel.prose.voice import Voice
from travel.vocabulary import key_of, label


@dataclass(frozen=True)
class Trip:
    auftrag: Auftrag
    auswahl: Auswahl

    @property
    def say(self) -> Voice:
        return Voice.of(self.auftrag)

    @property
    def start(self) -> str:
        return self.say.place(self.auftrag.start)

    @property
    def ziel(self) -> str:
        return self.say.place(self.auftrag.ziel)

    @property
    def towards(self) -> str:
        """German regions each take their own preposition, so they get a wording that needs none."""
        if self.auftrag.ziel.art == "ort":
            return self.say("to {ziel}", ziel=self.ziel)
        return self.say.say_as("area", "to {ziel}", ziel=self.ziel)

    @property
    def title(self) -> str:
        say, towards = self.say, self.towards
        if not self.auftrag.naechte:
            return say("Day trip {towards}", towards=towards)
        match self.auftrag.anfrage.gruppenart:
            case "schule":
                return say("School trip {towards}", towards=towards)
            case "jugend":
                return say("Youth trip {towards}", towards=towards)
            case "firma":
                return say("Company trip {towards}", towards=towards)
        return say("Group trip {towards}", towards=towards)

    @property
    def period(self) -> str:
        first, last = self.auftrag.anreise, self.auftrag.abreise
        if self.auftrag.naechte:
            return self.say("from {first} to {last}", first=first, last=last)
        return self.say("on {first}", first=first)

    @property
    def group(self) -> str:
        least, most = self.auftrag.personen_preis, self.auftrag.personen
        if least < most:
            return self.say("{least} to {most} people", least=least, most=most)
        return self.say.people(most)

    @property
    def price_basis(self) -> str:
        sums = self.auswahl.kalkulation
        if sums.zahlende < sums.personen:
            return self.say("per paying person")
        return self.say("per person")

    @property
    def programme(self) -> tuple[str, ...]:
        """The included visits: the sheet's items, the suppliers who quoted for one, excursions.

        A quote's description is left out, since the planner may have noted prices in it.
        """
        priced = {p.fundstelle.name for p in self.auswahl.kalkulation.posten if p.art == "programm"}
        quotes = (eingeholt.angebot for eingeholt in self.auftrag.vorgaben.angebote)
        quoted = (
            quote.anbieter
            for quote in quotes
            if quote.art == "programm" and quote.anbieter in priced
        )
        items = [punkt.name for punkt in self.auswahl.programm]
        drives = [self.say("Excursion by coach")] if self.auswahl.transport.ausflug_km else []
        return tuple(dict.fromkeys([*items, *quoted, *drives]))

    def town(self, unterkunft: Unterkunft) -> str:
        if unterkunft.haus:
            return self.say.place(unterkunft.haus.ort)
        return self.ziel if unterkunft.ort == self.auftrag.ziel.name else unterkunft.ort

    def house(self, unterkunft: Unterkunft) -> str:
        name = self.say("“{words}”", words=unterkunft.name)
        in_area = self.auftrag.ziel.art != "ort" and unterkunft.ort == self.auftrag.ziel.name
        ort = self.town(unterkunft)
        return f"{name} ({ort})" if in_area else self.say("{name} in {ort}", name=name, ort=ort)

    def board(self, unterkunft: Unterkunft) -> str:
        if unterkunft.verpflegung == "ohne":
            return self.say("without meals")
        return self.say("with {board}", board=VERPFLEGUNG[unterkunft.verpflegung])

    def category(self, unterkunft: Unterkunft) -> str | None:
        """A bare "3" gains its stars. "3 Sterne superior" stays as the supplier put it."""
        stated = unterkunft.kategorie
        if not stated:
            return None
        stars = key_of("kategorie", stated)
        plain = stars and stated.strip("*★ ") in ("", stars, label("kategorie", stars).de)
        return label("kategorie", stars)(self.say.sprache) if stars and plain else stated
