"""A customer's record as a mail suggests it. What is in doubt stays empty."""

import re
from itertools import takewhile

from travel.mail.document import Sendung
from travel.model.customer import Anrede, Ansprechperson, Kunde, Rechnung
from travel.model.lines import EMAIL
from travel.model.request import Kontakt
from travel.model.values import Value
from travel.signature.blocks import is_signed, own_lines, signature
from travel.signature.names import form_of, person_of, words_of
from travel.signature.postal import address_in, pieces, telephone_in

_MOST_READ = 30_000
_BILLING = re.compile(
    r"(?i)(?:rechnungs(?:anschrift|adresse)|rechnung(?:en)?(?: bitte)? an"
    r"|(?:billing|invoice) address) ?:(.*)"
)
_FORM_FIELD = re.compile(
    r"(?i)(?:(?:post)?anschrift|adresse|address|stra(?:ß|ss)e(?:.{1,5}(?:haus)?n\w+\.?)?"
    r"|plz(?:.{1,5}ort)?|postleitzahl|(wohn)?ort) ?:(?P<value>.*)"
)
_REFERENCE = r"[ .:#]*(?:lautet |ist |is )?:? ?([A-Z\d][\w/-]{1,38}(?:\.\d[\w/-]{0,20})?)"
_ORDER = re.compile(
    r"\b(?i:bestell-?(?:nummer|nr|zeichen)|auftrags-?(?:nummer|nr)|vergabe-?(?:nummer|nr)"
    r"|unser zeichen|purchase order(?: number| no)?|(?:order|po)[ -](?:number|nummer|no|nr)"
    rf"|our ref(?:erence)?)\b{_REFERENCE}"
)
_ROUTING_ID = re.compile(rf"(?i:leitweg-?id){_REFERENCE}")
_VAT_ID = re.compile(r"(?i:ust|vat|uid)[^:\n]{0,20}?[ :]+([A-Z]{2}U? ?\d(?: ?\d){7,11})\b")


class Vorschlag(Value):
    kunde: Kunde = Kunde()
    """With the writer as its only contact, if the mail has one."""
    bestellnummer: str = ""


def proposed(sendung: Sendung, kontakt: Kontakt) -> Vorschlag:
    """`kontakt` is the writer, as read or as corrected."""
    if not kontakt.name and sendung.dokumente:
        kontakt = kontakt.model_copy(update={"name": _titled_signer(sendung, kontakt)})
    name = kontakt.name or ""
    texts = [own_lines(one.text[:_MOST_READ], name) for one in sendung.dokumente[:5]]
    signed = (lines for lines in texts if is_signed(lines, name))
    lines = next(signed, texts[0] if texts else [])
    billing = _billing_lines(lines)
    block = signature([line for n, line in enumerate(lines) if n not in billing], name)
    person = _writer(kontakt, lines, block, sendung.absender_name or "")
    kunde = Kunde(
        name=(kontakt.organisation or "")[:200],
        anschrift="\n".join(address_in(block) or _address_in_form(lines)),
        kontakte=(person,) if person.name or person.email else (),
        rechnung=_billing(list(billing.values()), "\n".join(lines)),
    )
    return Vorschlag(kunde=kunde, bestellnummer=_only(_ORDER, "\n".join(lines)))


def _titled_signer(sendung: Sendung, kontakt: Kontakt) -> str | None:
    """Where no name was read, a form of address right below the farewell still marks one."""
    block = signature(own_lines(sendung.dokumente[0].text[:_MOST_READ], ""), "")
    line = re.split("[,|]", block[1])[0].strip() if block[1:] else ""
    is_a_name = len(words_of(line)) <= 4 and not re.search(r"[\d@&:]|GmbH|e\. ?V\.|Ltd", line)
    return line if is_a_name and person_of(line).anrede and line != kontakt.organisation else None


def _writer(kontakt: Kontakt, lines: list[str], block: list[str], sender: str) -> Ansprechperson:
    name, email = kontakt.name or "", kontakt.email or ""
    spellings = (re.split("[,|]", line)[0] for line in (*block, sender))
    same = [person_of(one) for one in spellings if name and words_of(one) == words_of(name)]
    person = person_of(name)
    stated = {one.anrede for one in same} | {_stated_form(lines, block)}
    forms = set(filter(None, stated))
    return person.model_copy(
        update={
            "anrede": person.anrede or (forms.pop() if len(forms) == 1 else None),
            "titel": next((one.titel for one in (person, *same) if one.titel), ""),
            "email": email if len(email) <= 200 and re.fullmatch(EMAIL, email) else "",
            "telefon": telephone_in(block),
        }
    )


def _stated_form(lines: list[str], block: list[str]) -> Anrede | None:
    """A form's "Anrede: Frau", or the pronouns in a signature."""
    fields = (re.fullmatch(r"(?i)(?:anrede|salutation|title) ?: ?(\w+)\.?", x) for x in lines)
    pronouns = (re.fullmatch(r"(?i)(?:prono\w+:? ?)?\(?(\w+ ?/ ?\w+)\)?", x) for x in pieces(block))
    return next((form_of(found[1]) for found in (*fields, *pronouns) if found), None)


def _address_in_form(lines: list[str]) -> list[str]:
    """Beside a name, since a form's "Adresse" could else be the pick-up's."""
    fields = [found["value"].strip() for x in lines if (found := _FORM_FIELD.fullmatch(x[:200]))]
    has_name = any(re.match(r"(?i)(nach)?name ?:|ansprechp\w+ ?:", line) for line in lines)
    return address_in([" ".join(fields)[:200]]) if has_name else []


def _billing_lines(lines: list[str]) -> dict[int, str]:
    """By their number, up to the one that ends the address."""
    for start, line in enumerate(lines):
        if label := _BILLING.fullmatch(line[:200]):
            block = [label[1].strip(), *takewhile(bool, (x[:200] for x in lines[start + 1 :][:5]))]
            ends = (n for n in range(1, len(block) + 1) if address_in(block[:n]))
            return dict(enumerate(block[: next(ends, 1)], start))
    return {}


def _billing(block: list[str], text: str) -> Rechnung:
    address = address_in(block)
    before = takewhile(lambda piece: address[0] not in piece, pieces(block)) if address else ()
    return Rechnung(
        name=", ".join(before)[:200],
        anschrift="\n".join(address),
        ust_id=_only(_VAT_ID, text).replace(" ", ""),
        leitweg_id=_only(_ROUTING_ID, text),
    )


def _only(pattern: re.Pattern[str], text: str) -> str:
    found = {one for one in pattern.findall(text) if any(map(str.isdigit, one))}
    return str(found.pop()) if len(found) == 1 else ""
