"""The planner's word on a must or a wish that the data cannot confirm."""

from typing import ClassVar, Literal

from travel.messages import BadInput, say
from travel.model.directives import (
    Klaerung,
)
from travel.model.draft import Entwurf, KeinAngebot
from workflows.commands.command import Command, Context
from workflows.commands.revision import Revision
from workflows.engines.launch import Change
from workflows.run import events


class _Clarify(Command):
    stand: ClassVar[Literal["bestaetigt", "verzichtet"]]

    kennung: str
    """As the finding names it, or a part that only one has."""

    async def decide(self, at: Context) -> Change | None:
        now = await Revision.present(at)
        unsettled: dict[str, str | None]
        if isinstance(now.stand, KeinAngebot) and self.stand == "verzichtet":
            in_the_way = [h.kennung for h in now.stand.hindernisse if ":" in h.kennung]
            asked = [a.kennung for a in now.lesung.anfrage.anforderungen if a.muss]
            unsettled = dict.fromkeys([*in_the_way, *asked])
        else:
            unsettled = _unsettled(now.entwurf)
        kennung = _meant(self.kennung, list(unsettled))
        word = Klaerung(
            kennung=kennung,
            stand=self.stand,
            person=at.person,
            anbieter=unsettled[kennung] if self.stand == "bestaetigt" else None,
        )
        earlier = (k for k in now.vorgaben.klaerungen if k.kennung != kennung)
        vorgaben = now.vorgaben.model_copy(update={"klaerungen": (*earlier, word)})
        return now.edited(events.Clarified(was=self.stand, kennung=kennung), vorgaben=vorgaben)


class Confirm(_Clarify):
    stand = "bestaetigt"


class Waive(_Clarify):
    stand = "verzichtet"


def _unsettled(entwurf: Entwurf) -> dict[str, str | None]:
    """Each with the supplier whose word it needs."""
    parts = [part for part in (entwurf.unterkunft, entwurf.transport) if part]
    suppliers = {a.anforderung.kennung: p.name for p in reversed(parts) for a in p.abgleich}
    passed_over = (a.anforderung for a in entwurf.abgleich if a.stand in ("offen", "verfehlt"))
    found = [befund.kennung for befund in entwurf.befunde if befund.kennung]
    found += [wish.kennung for wish in passed_over if wish.von in ("anfrage", "planung")]
    return {kennung: suppliers.get(kennung) for kennung in found}


def _meant(words: str, known: list[str]) -> str:
    if words in known:
        return words
    part = words.strip().casefold()
    fitting = [kennung for kennung in known if part and part in kennung.casefold()]
    if len(fitting) != 1:
        listed = ", ".join(map(repr, known)) or "–"
        raise BadInput(
            say(
                "{words!r} does not name one open must or wish. Open are: {listed}.",
                words=words[:80],
                listed=listed,
            )
        )
    return fitting[0]
