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
        key = "trip.to_town" if self.auftrag.ziel.art == "ort" else "trip.to_area"
        return self.say(key, ziel=self.ziel)

    @property
    def title(self) -> str:
        kind = (self.auftrag.anfrage.gruppenart or "gruppe") if self.auftrag.naechte else "tag"
        return self.say(f"title.{kind}", towards=self.towards)

    @property
    def period(self) -> str:
        key = "trip.from_to" if self.auftrag.naechte else "trip.on"
        return self.say(key, first=self.auftrag.anreise, last=self.auftrag.abreise)

    @property
    def group(self) -> str:
        least, most = self.auftrag.personen_preis, self.auftrag.personen
        if least < most:
            return self.say("trip.range", least=least, most=most)
        return self.say.count("people", most)

    @property
    def price_basis(self) -> str:
        sums = self.auswahl.kalkulation
        return self.say("trip.per_payer" if sums.zahlende < sums.personen else "trip.per_person")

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
        drives = [self.say("trip.excursion")] if self.auswahl.transport.ausflug_km else []
        return tuple(dict.fromkeys([*items, *quoted, *drives]))

    def town(self, unterkunft: Unterkunft) -> str:
        if unterkunft.haus:
            return self.say.place(unterkunft.haus.ort)
        return self.ziel if unterkunft.ort == self.auftrag.ziel.name else unterkunft.ort

    def house(self, unterkunft: Unterkunft) -> str:
        name = self.say("word.quoted", words=unterkunft.name)
        in_area = self.auftrag.ziel.art != "ort" and unterkunft.ort == self.auftrag.ziel.name
        key = "trip.house_in_area" if in_area else "trip.house_in_town"
        return self.say(key, name=name, ort=self.town(unterkunft))

    def board(self, unterkunft: Unterkunft) -> str:
        if unterkunft.verpflegung == "ohne":
            return self.say("trip.no_board")
        return self.say("trip.board", board=VERPFLEGUNG[unterkunft.verpflegung])

    def category(self, unterkunft: Unterkunft) -> str | None:
        """A bare "3" gains its stars. "3 Sterne superior" stays as the supplier put it."""
        stated = unterkunft.kategorie
        if not stated:
            return None
        stars = key_of("kategorie", stated)
        plain = stars and stated.strip("*★ ") in ("", stars, label("kategorie", stars).de)
        return label("kategorie", stars)(self.say.sprache) if stars and plain else stated
