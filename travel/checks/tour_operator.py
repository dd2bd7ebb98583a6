"""What an offer must say of its operator. No agent can mend these, so approval checks them."""

from collections.abc import Iterator

from travel.checks.finding import Rule
from travel.messages import say
from travel.model.draft import Befund
from travel.model.tour_operator import Veranstalter

_RULE = Rule("veranstalter", "planer")
_PRINTED = (
    *("name", "anschrift", "telefon", "email", "web", "bank", "iban", "bic", "ust_id"),
    *("registereintrag", "geschaeftsfuehrung", "texte", "hochgeladen", "farbe"),
)


def reachable(firm: Veranstalter) -> Iterator[Befund]:
    if not firm.is_sample and not any(map(str.isdigit, firm.telefon)):
        yield _RULE.blocks(
            say(
                "The operator's telephone number is missing, which a customer must have before "
                "booking (Art. 250 § 3 EGBGB). Enter it in the operator's set-up, and plan again."
            )
        )


def outdated(planned: Veranstalter, present: Veranstalter) -> Iterator[Befund]:
    if any(getattr(planned, name) != getattr(present, name) for name in _PRINTED):
        yield _RULE.informs(
            say("The operator's details have changed since this draft. Plan again to use them.")
        )
