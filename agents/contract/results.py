"""What the agents hand to one another, beside the trade's own values."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field

from travel.briefing import variant_briefs
from travel.model.brief import Auftrag
from travel.model.directives import Vorgaben
from travel.model.draft import Angebotstext, Auswahl, Befund, Entwurf, KeinAngebot
from travel.model.request import Lesung
from travel.model.values import Rolle, Value, Verkehrsmittel


class Anlass(Value):
    """Why a revision exists, and what holds for it."""

    empfangen: date
    """The day from which dates without a year count."""
    vorgaben: Vorgaben = Field(default_factory=Vorgaben)
    lesung: Lesung | None = None
    """None while the request has not been read."""
    von_vorn: bool = False
    """No earlier result may be used again, since rates or the day may have changed."""
    vorher: int | None = None
    """The revision that it was made from. None is the one whose number comes before."""
    tag: date | None = None
    """When it was opened."""
    sendungen: tuple[int, ...] | None = None
    """The deliveries that it rests on, counted from 1. None is all of them."""


class Schritt(Value):
    """Names a result. It is an earlier revision's if nothing that it rests on has changed."""

    revision: int
    runde: int
    abdruck: str
    """A fingerprint of all that it rests on."""


class Plan(Value):
    """The planer's split of the work, for one round."""

    auftrag: Auftrag | None = None
    """None while questions are open."""
    schritte: dict[str, Schritt] = Field(default_factory=dict)
    beanstandet: tuple[Befund, ...] = ()
    """What the pruefer sent back in this revision's earlier rounds."""

    def brief(self) -> Auftrag:
        if self.auftrag is None:
            raise ValueError("No work is handed out while questions are open.")
        return self.auftrag

    def briefs(self) -> list[Auftrag]:
        """For each variant, the leading one first."""
        return [self.brief(), *variant_briefs(self.brief())]

    def means(self) -> list[Verkehrsmittel]:
        """All that a variant admits."""
        return list(dict.fromkeys(m for auftrag in self.briefs() for m in auftrag.verkehrsmittel))

    def against(self, rolle: Rolle) -> tuple[Befund, ...]:
        return tuple(befund for befund in self.beanstandet if befund.agent == rolle)

    def briefs_without(self, rolle: Rolle, directive: str) -> list[Auftrag]:
        """`directive` lists the suppliers to leave out, and gains those that were sent back."""
        briefs = []
        for auftrag in self.briefs():
            found = (b for b in self.against(rolle) if b.variante in (None, auftrag.variante))
            names = (
                *getattr(auftrag.vorgaben, directive),
                *(b.anbieter for b in found if b.anbieter),
            )
            vorgaben = auftrag.vorgaben.model_copy(update={directive: names})
            briefs.append(auftrag.model_copy(update={"vorgaben": vorgaben}))
        return briefs


class Wahl(Value):
    """kalkulation's result."""

    wahl: Annotated[Auswahl | KeinAngebot, Field(discriminator="ergebnis")]
    varianten: tuple[Annotated[Auswahl | KeinAngebot, Field(discriminator="ergebnis")], ...] = ()


class Texte(Angebotstext):
    """texter's result."""

    varianten: tuple[Angebotstext, ...] = ()
    """For each further variant that has an offer."""

    @property
    def leading(self) -> Angebotstext:
        return Angebotstext(**{name: getattr(self, name) for name in Angebotstext.model_fields})


class Pruefung(Value):
    befunde: tuple[Befund, ...]

    @property
    def zurueck(self) -> tuple[Befund, ...]:
        """The findings that an agent could mend. A planner settles those with a `kennung`."""
        return tuple(b for b in self.befunde if b.blockiert and b.kennung is None)


class Entwurfstand(Value):
    stand: Annotated[Entwurf | KeinAngebot, Field(discriminator="ergebnis")]
    runden: int


class Ausgang(Value):
    status: Literal["wartet_auf_freigabe", "kein_angebot"]
