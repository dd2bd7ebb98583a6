"""The change that is being put together. It is applied whole or not at all."""

from collections.abc import Collection
from decimal import Decimal

from pydantic import ValidationError

from travel.changes.clause import Clause, split
from travel.changes.marks import is_passed_over, trusted
from travel.changes.outcome import Stand
from travel.language.folding import Folded
from travel.messages import Text, figure, say
from travel.model.directives import DIRECTIVES, Vorgaben
from travel.model.draft import Entwurf, Variante
from travel.model.request import Anforderung, Anfrage, Beleg, Lesung, Thema
from travel.purchase.removal import without_line

_OVERRULING = {"abfahrt": "abfahrt_ab", "rueckfahrt": "rueckfahrt_ab", "freiplaetze": "freiplaetze"}


class Impossible(Exception):
    """A rule understood the words, but cannot do what they ask."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


class Edit:
    def __init__(self, text: str, stand: Stand) -> None:
        self.stand = stand
        self.note = Folded(text)
        self.clauses = split(self.note)
        spans = [self.note.typed_span(clause.von, clause.bis) for clause in self.clauses]
        marked = stand.reader.mark(text, "change")
        for clause, span, own in zip(self.clauses, spans, trusted(marked, spans), strict=True):
            clause.marks, clause.is_passed_over = own, is_passed_over(marked, span)
        self.lesung = stand.lesung
        self.vorgaben = stand.vorgaben
        self._directed: dict[str, object] = {}

    @property
    def anfrage(self) -> Anfrage:
        return self.lesung.anfrage

    @property
    def entwurf(self) -> Entwurf:
        if self.stand.entwurf is None:
            raise Impossible(
                say("That refers to a draft, and there is none yet. Name the value or supplier.")
            )
        return self.stand.entwurf

    @property
    def variants(self) -> tuple[Variante, ...]:
        entwurf = self.stand.entwurf
        return (entwurf, *entwurf.alternativen) if entwurf else ()

    @property
    def free_places(self) -> int:
        directed = self.vorgaben.freiplaetze
        return (self.anfrage.freiplaetze or 0) if directed is None else directed

    @property
    def is_empty(self) -> bool:
        before, after = (
            lesung.anfrage.model_copy(update={"belege": (), "nebenbelege": ()})
            for lesung in (self.stand.lesung, self.lesung)
        )
        return before == after and self.vorgaben == self.stand.vorgaben

    def adopt(self, lesung: Lesung) -> None:
        """Takes the request as the reader has amended it. Earlier directives must not hide that."""
        before, self.lesung = self.anfrage, as_the_planners(self.anfrage, lesung)
        for feld, directive in _OVERRULING.items():
            if (wert := getattr(self.anfrage, feld)) != getattr(before, feld):
                self.direct(directive, wert)
        if self.anfrage.verkehrsmittel != before.verkehrsmittel:
            self.release_carrier()

    def release_carrier(self) -> None:
        """Unless this very change names it."""
        if self.vorgaben.befoerderer == self.stand.vorgaben.befoerderer:
            self.direct("befoerderer", None)

    def direct(self, feld: str, wert: object) -> None:
        """Sets a field of the Vorgaben."""
        single = wert is not None and not isinstance(wert, tuple)
        if single and self._directed.setdefault(feld, wert) != wert:
            raise Impossible(say("The change names two values for one thing. Name only one."))
        try:
            self.vorgaben = Vorgaben.model_validate({**dict(self.vorgaben), feld: wert})
        except ValidationError:
            raise _out_of_range(feld, wert) from None

    def append(self, feld: str, wert: object) -> None:
        """Adds to a list of the Vorgaben."""
        self.direct(feld, tuple(dict.fromkeys((*getattr(self.vorgaben, feld), wert))))

    def remove(self, feld: str, *werte: object) -> None:
        self.direct(feld, tuple(wert for wert in getattr(self.vorgaben, feld) if wert not in werte))

    def drop_line(self, line_id: str) -> None:
        anfrage, self.vorgaben = without_line(self.anfrage, self.vorgaben, self.entwurf, line_id)
        self.lesung = self.lesung.model_copy(update={"anfrage": anfrage})

    def drop_stops(self, names: Collection[str]) -> None:
        self.remove("zustiege", *names)
        self._update({"zustiege": tuple(one for one in self.anfrage.zustiege if one not in names)})

    def state(self, feld: str, wert: object, clause: Clause) -> None:
        """Sets a field of the request, with the clause as its evidence."""
        von, bis = self.note.typed_span(clause.von + clause.text.startswith(" "), clause.bis)
        beleg = Beleg(
            feld=feld,
            dokument=self.stand.dokument,
            von=von,
            bis=bis,
            wortlaut=self.note.typed[von:bis],
            quelle="reiseplanerin",
        )
        others = tuple(known for known in self.anfrage.belege if known.feld != feld)
        assumed = tuple(known for known in self.anfrage.angenommen if known != feld)
        self._update({feld: wert, "belege": (*others, beleg), "angenommen": assumed})

    def require(self, wish: Anforderung) -> None:
        """Takes the place of what was asked for on the same matter."""
        same = [known for known in self.anfrage.anforderungen if known.kennung == wish.kennung]
        if any(known.verneint == wish.verneint and known.muss >= wish.muss for known in same):
            return
        kept = [known for known in self.anfrage.anforderungen if known not in same]
        self._update({"anforderungen": (*kept, wish)})

    def wish(self, thema: Thema, wert: str | None, clause: Clause, *, muss: bool = False) -> None:
        words = clause.words
        self.require(Anforderung(thema=thema, wert=wert, muss=muss, wortlaut=words, von="planung"))

    def keep_words(self, clause: Clause) -> None:
        """As a wish that a supplier has to confirm."""
        self.wish("sonstiges", None, clause)
        clause.take_all()

    def add_to_kept_words(self, clause: Clause) -> None:
        """ "Anhänger für Gepäck und Instrumente" is one wish, though it is cut at the "und"."""
        sentence = [other for other in self.clauses if other.sentence_end == clause.sentence_end]
        whole = Clause(self.note, sentence[0].von, sentence[-1].bis, clause.sentence_end)
        if kept := [wish for wish in self.asked("sonstiges") if wish.wortlaut in whole.words]:
            self.withdraw(kept)
            self.wish("sonstiges", None, whole)
            clause.take_all()

    def refuse(self, thema: Thema, wert: str, clause: Clause, *, muss: bool = True) -> None:
        self.require(
            Anforderung(
                thema=thema,
                wert=wert,
                muss=muss,
                verneint=True,
                wortlaut=clause.words,
                von="planung",
            )
        )

    def withdraw(self, unwanted: list[Anforderung]) -> None:
        kept = tuple(known for known in self.anfrage.anforderungen if known not in unwanted)
        self._update({"anforderungen": kept})

    def asked(self, thema: Thema) -> list[Anforderung]:
        return [known for known in self.anfrage.anforderungen if known.thema == thema]

    def rest_of_sentence(self, clause: Clause, von: int) -> str:
        """The words from there to the sentence's end, all of which are used from now on."""
        for later in self.clauses:
            if clause.von <= later.von < clause.sentence_end:
                later.take_all()
        return self.note.passage(clause.von + von, clause.sentence_end)

    def _update(self, felder: dict[str, object]) -> None:
        anfrage = self.anfrage.model_copy(update=felder)
        self.lesung = self.lesung.model_copy(update={"anfrage": anfrage})


def as_the_planners(before: Anfrage, lesung: Lesung) -> Lesung:
    points = tuple(
        one if one in before.anforderungen else one.model_copy(update={"von": "planung"})
        for one in lesung.anfrage.anforderungen
    )
    anfrage = lesung.anfrage.model_copy(update={"anforderungen": points})
    return lesung.model_copy(update={"anfrage": anfrage})


def _out_of_range(feld: str, wert: object) -> Impossible:
    limits = Vorgaben.model_fields[feld].metadata
    low, high = (
        next(getattr(limit, name) for limit in limits for name in names if hasattr(limit, name))
        for names in (("ge", "gt"), ("le",))
    )
    return Impossible(
        say(
            "{what} must lie between {low} and {high}; {wert} will not do.",
            what=DIRECTIVES[feld].label,
            low=str(low),
            high=str(high),
            wert=figure(wert) if isinstance(wert, Decimal) else str(wert),
        )
    )
