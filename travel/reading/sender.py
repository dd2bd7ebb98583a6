"""Who wrote, in which language, and under which subject."""

import re
from collections import Counter
from email.utils import parseaddr

from travel.mail import split_sender
from travel.mail.document import Dokument, Sendung
from travel.messages import BadInput, say
from travel.model.request import Kontakt, Lesung
from travel.reading.line import Line
from travel.reading.message import is_english
from travel.reading.questions import REQUIRED
from travel.reading.thread import Part, body_and_signature, messages

LONGEST = 200
CONTACT_FIELDS = ("kontakt_name", "kontakt_organisation", "kontakt_email")
_FAREWELL = re.compile(r"(?i)\b(?:gr[uü](?:ß|ss)e?n?|mfg|lg|vg|regards|cheers|thanks|danke)[,!]? ")
_ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")


def with_sender(lesung: Lesung, sendung: Sendung) -> Lesung:
    """Of a forwarded request, the customer is who wrote it and not who passed it on."""
    telling = _telling(lesung, sendung)
    if telling and telling[0].absender:
        name, email = split_sender(telling[0].absender)
        attached = Sendung(dokumente=(telling[0],), absender_name=name, absender_adresse=email)
        return _from(attached, lesung, [])
    return _from(sendung, lesung, [one for one in telling if one.quelle == "anhang"])


def with_address(lesung: Lesung, reply: Sendung) -> Lesung:
    """A reply gives the address that a pasted request lacked."""
    anfrage, address = lesung.anfrage, _ADDRESS.fullmatch(reply.absender_adresse or "")
    if anfrage.kontakt.email or not address:
        return lesung
    kontakt = anfrage.kontakt.model_copy(update={"email": address[0]})
    return lesung.model_copy(update={"anfrage": anfrage.model_copy(update={"kontakt": kontakt})})


def _from(sendung: Sendung, lesung: Lesung, forms: list[Dokument]) -> Lesung:
    parts = messages(sendung.dokumente[0].text) if sendung.dokumente else [Part()]
    own = [part for part in parts if not part.quoted][-1]
    subject = own.subject or parts[0].subject
    words = " ".join(line.text for line in own.lines[:200]).strip()
    words = words or " ".join(dokument.text[:5000] for dokument in sendung.dokumente)
    name, email = parseaddr(own.sender or "")
    if own is parts[0] and not own.sender:
        name, email = sendung.absender_name or "", sendung.absender_adresse or ""
    in_forms = (_contact(messages(form.text)[0], "", "") for form in forms)
    update = {
        "sprache": "en" if is_english(words.lower()) else "de",
        "betreff": subject.text[:LONGEST] if subject and subject.text else None,
        "kontakt": _filled(_contact(own, name, email), *in_forms),
    }
    return lesung.model_copy(update={"anfrage": lesung.anfrage.model_copy(update=update)})


def corrected(kontakt: Kontakt, feld: str, words: str) -> Kontakt:
    """`feld` is one of `CONTACT_FIELDS`. No words clear it."""
    words = " ".join(words.split())
    if len(words) > LONGEST or not words.isprintable():
        raise BadInput(
            say("{feld}: Give up to {longest} printable characters.", feld=feld, longest=LONGEST)
        )
    if feld == "kontakt_email" and words and not _ADDRESS.fullmatch(words):
        raise BadInput(
            say(
                "{feld}: “{words}” is not a mail address. Example: eva@example.org.",
                feld=feld,
                words=words[:60],
            )
        )
    return kontakt.model_copy(update={feld.removeprefix("kontakt_"): words or None})


def _telling(lesung: Lesung, sendung: Sendung) -> list[Dokument]:
    """The documents that are the request itself. The one that told most of the trip is first."""
    told = Counter(one.dokument for one in lesung.anfrage.belege if one.feld in REQUIRED)
    numbers = sorted(told.keys() & range(len(sendung.dokumente)), key=lambda at: (-told[at], at))
    return [sendung.dokumente[at] for at in numbers]


def _filled(*known: Kontakt) -> Kontakt:
    return Kontakt(**{feld: wert for one in reversed(known) for feld, wert in one if wert})


def _contact(part: Part, name: str, email: str) -> Kontakt:
    body, signature = body_and_signature(part.lines)
    signed = [line for line in signature if line.text][:12] or _inline_signature(body)
    form = {
        feld: line.value.text[:LONGEST]
        for line in body[:60]
        for feld in ("name", "organisation", "email")
        if line.opens(f"<contact_label.{feld}> ?:")
    }
    addresses = [form.get("email", ""), email, *(line.text[:LONGEST] for line in signed)]
    address = next(filter(None, map(_ADDRESS.search, addresses)), None)
    return Kontakt(
        name=form.get("name") or _signer(signed) or name[:LONGEST] or None,
        organisation=form.get("organisation") or _organisation(signed),
        email=address[0] if address else None,
    )


def _inline_signature(body: list[Line]) -> list[Line]:
    """The end of a mail of one paragraph: "… mit Frühstück. Gruß, Pia"."""
    last = next((line.text for line in reversed(body) if line.text), "")[-80:]
    closing = _FAREWELL.split(last)
    return [Line(0, closing[-1])] if closing[1:] and len(closing[-1].split()) < 7 else []


def _signer(signed: list[Line]) -> str | None:
    for line in signed[:3]:
        if line.opens("<closing>"):
            behind = _FAREWELL.split(line.text)
            line = Line(0, behind[1] if behind[1:] else "")
        if line.name and not Line(0, line.name).opens("<no_person>"):
            return re.sub(r"^i\. ?[AV]\. ?", "", line.name)
    return None


def _organisation(signed: list[Line]) -> str | None:
    pieces = (Line(0, piece.strip()) for line in signed for piece in re.split("[,|]", line.text))
    named = (one for one in pieces if len(one.text) < 80 and "@" not in one.text)
    return next(
        (
            one.text
            for one in named
            if one.opens(r"(?!.*:).*\b<organisation>(?!\w)") and not one.opens("<closing>")
        ),
        None,
    )
