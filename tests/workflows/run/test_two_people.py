"""Anna and Ben work on one run, each from the page that they loaded last.

A plain model of the run says what must come of every step.
"""

import random
from collections import Counter
from dataclasses import dataclass, field, replace

import pytest

from nordlicht import Delivery, Refused
from tests.workflows.runs import MAIL

REPLIES = {"Zwei haben abgesagt.": 2, "Leider haben 3 Personen abgesagt.": 3}
NEXT = {
    None: {"gesendet", "angenommen", "abgesagt"},
    "gesendet": {"angenommen", "abgesagt"},
    "abgesagt": {"angenommen"},
    "angenommen": {"storniert"},
    "storniert": set(),
}
STEPS = {
    **dict.fromkeys(("markup", "heads", "reply", "discard"), 2),
    "approve": 4,
    "mark": 5,
    "reject": 1,
    "wait": 1,
}


@dataclass(frozen=True)
class Revision:
    number: int = 1
    heads: int = 42
    markup: int = 15
    replies: frozenset = frozenset()


@dataclass
class Model:
    standing: Revision | None = None
    booked: Revision | None = None
    in_work: list = field(default_factory=lambda: [Revision()])
    outcomes: dict = field(default_factory=dict)
    last: int = 1

    @property
    def present(self):
        return self.in_work[-1] if self.in_work else self.standing

    def change(self, **values):
        """Like all below, it says whether the run is changed, or None if it must refuse."""
        if replace(self.present, **values) == self.present:
            return False
        self.last += 1
        self.in_work.append(replace(self.present, number=self.last, **values))
        return True

    def reply(self, text):
        now = self.present
        if text not in now.replies:
            return self.change(heads=now.heads - REPLIES[text], replies=now.replies | {text})
        return None

    def discard(self):
        return bool(self.in_work.pop()) if self.in_work and self.present.number > 1 else None

    def approve(self):
        if not self.in_work:
            return None
        self.standing, self.in_work = self.present, []
        self.outcomes[self.standing.number] = None
        return True

    def reject(self):
        rejected, self.in_work = self.in_work, []
        return True if rejected else None

    def mark(self, outcome):
        if self.standing is None:
            return None
        if outcome not in NEXT[now := self.outcomes[self.standing.number]]:
            return False if outcome == now else None
        self.outcomes[self.standing.number] = outcome
        if outcome == "angenommen":
            if self.booked:
                self.outcomes[self.booked.number] = "ersetzt"
            self.booked = self.standing
        elif outcome == "abgesagt" and self.booked:
            self.standing = self.booked
        elif outcome == "storniert":
            self.booked = None
        return True


def step(name, dice, desk, lauf, version):
    """What the person does, and the same for the model."""
    seen = {"version": version}
    markup, heads = dice.choice([15, 20]), dice.choice([42, 36])
    reply, outcome = dice.choice(list(REPLIES)), dice.choice(list(NEXT)[1:])
    return {
        "markup": (
            lambda: desk.direct(lauf, {"aufschlag": markup}, **seen),
            lambda model: model.change(markup=markup),
        ),
        "heads": (
            lambda: desk.set_fields(lauf, {"personen": str(heads)}, **seen),
            lambda model: model.change(heads=heads),
        ),
        "reply": (
            lambda: desk.answer(lauf, Delivery.of_text(reply), **seen),
            lambda model: model.reply(reply),
        ),
        "discard": (lambda: desk.discard(lauf, **seen), Model.discard),
        "approve": (lambda: desk.approve(lauf, **seen), Model.approve),
        "reject": (lambda: desk.reject(lauf, **seen), Model.reject),
        "mark": (lambda: desk.mark(lauf, outcome, **seen), lambda model: model.mark(outcome)),
    }[name]


def assert_as_modelled(run, model, today):
    now = model.present
    assert run.status == ("wartet_auf_freigabe" if model.in_work else "freigegeben")
    assert (run.revision, run.anfrage.personen) == (now.number, now.heads)
    assert (run.entwurf.kalkulation.personen, run.entwurf.kalkulation.aufschlag) == (
        now.heads,
        now.markup,
    )
    assert {one.revision: one.versand for one in run.freigaben} == model.outcomes
    assert (run.angebot and run.angebot.revision) == (model.standing and model.standing.number)
    if model.in_work:
        assert run.gueltig_bis >= today
        assert (run.nachtrag and run.nachtrag.zu_revision) == (model.booked and model.booked.number)
    if model.in_work and model.booked:
        assert sum(one.personen for one in run.nachtrag.storno) == max(
            model.booked.heads - now.heads, 0
        )
    if model.in_work and model.standing:
        differs = (now.heads, now.markup) != (model.standing.heads, model.standing.markup)
        assert differs <= bool(run.seit_freigabe)


@pytest.mark.parametrize("seed", range(8))
async def test_no_step_undoes_what_the_other_did(app, clock, seed):
    dice, model, met = random.Random(seed), Model(), Counter()
    desks = {name: app.desk("tsv", name) for name in ("anna", "ben")}
    run = await desks["anna"].plan(MAIL)
    pages = dict.fromkeys(desks, run.version)
    for name in dice.choices(list(STEPS), list(STEPS.values()), k=70):
        person, before = dice.choice(list(desks)), run
        if name == "wait":
            clock.advance(days=9)
        elif name != "reject" or model.standing:
            act, foresee = step(name, dice, desks[person], run.lauf, pages[person])
            is_stale = pages[person] != run.version
            changes = None if is_stale else foresee(model)
            met["stale" if is_stale else changes] += 1
            if changes is None:
                with pytest.raises(Refused):
                    await act()
            else:
                await act()
            assert (await desks[person].state(run.lauf)).version == before.version + bool(changes)
        run = await desks[person].show(run.lauf)
        pages[person] = run.version
        assert_as_modelled(run, model, clock().date())
    assert met.keys() == {"stale", True, False, None}
