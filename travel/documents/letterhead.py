"""Who writes to whom, and under which signs."""

import re
from dataclasses import dataclass

from travel.documents.kopf import Kopf
from travel.documents.printable import filled_lines, one_line
from travel.model.brief import Auftrag
from travel.prose.voice import Voice


@dataclass(frozen=True)
class Letterhead:
    firm: str
    contact: list[str]
    """The firm's address, telephone and mail."""
    sender: str
    """The line above the address in the envelope's window."""
    imprint: list[list[str]]
    """The letter's footer, column by column."""
    customer: str
    recipient: list[str]
    by_post: bool
    """Whether `recipient` holds a postal address, so that the cover needs the window too."""
    reference: list[tuple[str, str]]
    """The first is the offer's kind and number."""
    planner: list[str]
    """Name, telephone and mail."""
    signed: list[str]


def named(line: str) -> str:
    """A line of the address, for use outside the envelope."""
    return re.sub(r"^Herrn ", "Herr ", line)


def letterhead_of(auftrag: Auftrag, kopf: Kopf) -> Letterhead:
    say, firm, kontakt = Voice.of(auftrag), auftrag.veranstalter, auftrag.anfrage.kontakt
    address = ", ".join(filled_lines(*firm.anschrift.splitlines()))
    number = say("{lauf}, version {revision}", lauf=kopf.zeichen, revision=kopf.revision)
    planner = kopf.betreuung
    recipient = filled_lines(*kopf.empfaenger or (kontakt.organisation, kontakt.name))
    reference = (
        (say("Amendment") if kopf.nachtrag else say("Offer"), number),
        (say("Date"), say.day(kopf.datum)),
        (say("Valid until"), say.day(kopf.gueltig_bis)),
        (say.say_as("offer", "Your order"), kopf.bestellnummer),
    )
    iban = " ".join(re.findall(r".{1,4}", "".join((firm.iban or "").split())))
    imprint = (
        filled_lines(firm.name, address, firm.telefon, firm.email, firm.web),
        filled_lines(firm.bank, firm.iban and f"IBAN {iban}", firm.bic and f"BIC {firm.bic}"),
        filled_lines(
            firm.geschaeftsfuehrung
            and say("Managing director: {name}", name=firm.geschaeftsfuehrung),
            firm.registereintrag,
            firm.ust_id and say("VAT id {number}", number=firm.ust_id),
        ),
    )
    return Letterhead(
        firm=one_line(firm.name),
        contact=filled_lines(address, firm.telefon, firm.email),
        sender=" · ".join(filled_lines(firm.name, address)),
        imprint=[column for column in imprint if column],
        customer=named(recipient[0]) if recipient else "",
        recipient=recipient if kopf.empfaenger else [*recipient, *filled_lines(kontakt.email)],
        by_post=any(map(str.isdigit, "".join(kopf.empfaenger[1:]))),
        reference=[(name, one_line(value)) for name, value in reference if value],
        planner=filled_lines(planner.name, planner.telefon, planner.email) if planner else [],
        signed=filled_lines(planner.name if planner else None, firm.name),
    )
