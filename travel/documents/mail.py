"""The offer as a mail that a mail program opens ready to send."""

import re
from datetime import UTC, datetime, time
from email.header import Header
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import format_datetime, formataddr

from travel import messages
from travel.documents.chapter import Chapter
from travel.documents.content import Content, content_of
from travel.documents.kopf import Kopf
from travel.documents.pdf import offer_pdf
from travel.documents.printable import one_line
from travel.messages import BadInput
from travel.model.draft import Entwurf
from travel.prose.voice import Voice, lines, paragraphs, sentences

_ADDRESS = re.compile(r"([\w!#$%&'*+/=^`{|}~.-]{1,64})@([\w.-]{1,250})")
_LONGEST_HEADER = 200


def offer_eml(entwurf: Entwurf, kopf: Kopf) -> bytes:
    content, say = content_of(entwurf, kopf), Voice.of(entwurf.auftrag)
    firm, kontakt = entwurf.auftrag.veranstalter, entwurf.auftrag.anfrage.kontakt
    sender = _mailbox(firm.name, firm.email)
    if sender is None:
        raise BadInput(
            messages.say("The operator's mail address is not valid. Correct it in the settings.")
        )
    subject = f"{content.labels['offer']}: {content.title}, {content.period}"
    # Headers are set raw: on assignment the library would decode an "=?…?=" in a customer's name.
    message = EmailMessage(SMTP.clone(refold_source="none", cte_type="7bit"))
    message.set_raw("From", sender)
    if recipient := _mailbox(kontakt.name or kontakt.organisation or "", kontakt.email or ""):
        message.set_raw("To", recipient)
    message.set_raw("Subject", _encoded(sentences(content.draft and f"[{content.draft}]", subject)))
    message["Date"] = format_datetime(datetime.combine(kopf.datum, time(12), UTC))
    message["X-Unsent"] = "1"
    attached = say("The full offer is attached. It is valid until {date}.", date=kopf.gueltig_bis)
    message.set_content(_body(content, attached), cte="quoted-printable")
    parts = (content.draft, content.labels["offer"], kopf.lauf[:40], str(kopf.revision))
    name = re.sub(r"[^A-Za-z0-9]+", "-", sentences(*parts))
    message.add_attachment(offer_pdf(entwurf, kopf), "application", "pdf", filename=f"{name}.pdf")
    return message.as_bytes()


def _body(content: Content, attached: str) -> str:
    return paragraphs(
        content.draft_note,
        content.sample_note,
        content.salutation,
        *content.opening,
        lines(*content.amendment),
        *(_summary(chapter) for chapter in content.chapters if chapter.name),
        attached,
        *content.closing,
        content.regards,
        "\n".join((content.firm, *content.contact)),
    )


def _summary(variant: Chapter) -> str:
    facts = (f"{name}: {'; '.join(value.splitlines())}" for name, value in variant.facts)
    price = ", ".join((f"{variant.price} {variant.price_basis}", *variant.price_notes))
    return lines(variant.name, *facts, price)


def _mailbox(name: str, address: str) -> str | None:
    """None unless `address` is exactly one address."""
    found = _ADDRESS.fullmatch(address.strip())
    if found is None or not found[1].isascii():
        return None
    try:
        address = f"{found[1]}@{found[2].encode('idna').decode('ascii')}"
    except UnicodeError:
        return None
    name = one_line(name)[:_LONGEST_HEADER]
    return formataddr((name, address)) if _plain(name) else f"{_encoded(name)} <{address}>"


def _plain(text: str) -> bool:
    return text.isascii() and "=?" not in text


def _encoded(text: str) -> str:
    text = text[:_LONGEST_HEADER]
    return Header(text, "us-ascii" if _plain(text) else "utf-8", header_name="Subject").encode()
