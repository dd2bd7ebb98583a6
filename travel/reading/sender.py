"""Who wrote, in which language, and under which subject."""

import re
from collections import Counter
from email.utils import parseaddr

from travel.language.folding import fold, whole_words
from travel.mail import split_sender
from travel.mail.document import Sendung
from travel.marking.marks import Marked
from travel.messages import BadInput, Sprache, say
from travel.model.request import Kontakt, Lesung
from travel.reading.questions import REQUIRED
from travel.reading.source import Source
from travel.reading.thread import Part, messages

LONGEST = 200
CONTACT_FIELDS = ("kontakt_name", "kontakt_organisation", "kontakt_email")
_ENGLISH = "the|we|our|and|for|to|of|would|please|from|with|are|is|you|people|hello|dear|regards"
_GERMAN = "der|die|das|wir|und|für|mit|nach|von|bis|bitte|sind|ist|uns|eine?|personen|hallo|vom|ab"
_ADDRESS = re.compile(r"[\w.+-]{1,64}@[\w-]{1,63}(?:\.[\w-]{1,63})+")


def with_sender(lesung: Lesung, sendung: Sendung, sources: list[Source]) -> Lesung:
    """Of a forwarded request, the customer is who wrote it and not who passed it on."""
    telling, sender = _telling(lesung, sources), (sendung.absender_name, sendung.absender_adresse)
    if telling and telling[0].dokument.absender:
        sources, sender = telling[:1], split_sender(telling[0].dokument.absender)
        sendung = Sendung(dokumente=(telling[0].dokument,))
    parts = _parts(sendung)
    own = _own(parts)
    if own.sender or own is not parts[0]:
        sender = parseaddr(own.sender or "")
    signed = [marked for one in sources[:1] for part, marked in one.read if not part.quoted][:1]
    forms = [marked for one in telling for _, marked in one.read if one.dokument.quelle == "anhang"]
    subject = own.subject or parts[0].subject
    update = {
        "sprache": language_of(sendung),
        "betreff": subject.text[:LONGEST] if subject and subject.text else None,
        "kontakt": _filled(
            _contact(next(iter(signed), Marked("")), *sender), *map(_contact, forms)
        ),
    }
    return lesung.model_copy(update={"anfrage": lesung.anfrage.model_copy(update=update)})


def _parts(sendung: Sendung) -> list[Part]:
    return messages(sendung.dokumente[0].text) if sendung.dokumente else [Part()]


def _own(parts: list[Part]) -> Part:
    return [part for part in parts if not part.quoted][-1]


def language_of(sendung: Sendung) -> Sprache:
    words = " ".join(line.text for line in _own(_parts(sendung)).lines[:200]).strip()
    words = fold((words or " ".join(one.text[:5000] for one in sendung.dokumente))[:5000])
    english, german = (len(whole_words(common).findall(words)) for common in (_ENGLISH, _GERMAN))
    return "en" if english > german else "de"


def with_address(lesung: Lesung, reply: Sendung) -> Lesung:
    """A reply gives the address that a pasted request lacked."""
    anfrage, address = lesung.anfrage, _ADDRESS.fullmatch(reply.absender_adresse or "")
    if anfrage.kontakt.email or not address:
        return lesung
    kontakt = anfrage.kontakt.model_copy(update={"email": address[0]})
    return lesung.model_copy(update={"anfrage": anfrage.model_copy(update={"kontakt": kontakt})})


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


def _telling(lesung: Lesung, sources: list[Source]) -> list[Source]:
    """The documents that are the request itself. The one that told most of the trip is first."""
    told = Counter(one.dokument for one in lesung.anfrage.belege if one.feld in REQUIRED)
    numbers = sorted(told.keys() & range(len(sources)), key=lambda at: (-told[at], at))
    return [sources[at] for at in numbers]


def _filled(*known: Kontakt) -> Kontakt:
    return Kontakt(**{feld: wert for one in reversed(known) for feld, wert in one if wert})


def _contact(marked: Marked, name: str | None = None, email: str | None = None) -> Kontakt:
    """The last who is named has signed. A form's address beats that of the mailer that sent it."""
    names, groups = ([m for m in marked.tagged(tag) if not m.sign] for tag in ("name", "org"))
    labelled = re.search(rf"(?im)^e-?mail[\w -]{{0,10}}: *({_ADDRESS.pattern})", marked.text)
    written = [labelled[1] if labelled else "", email or "", *_ADDRESS.findall(marked.text)[::-1]]
    address = next(filter(None, map(_ADDRESS.search, written)), None)
    signer = " ".join(marked.words(names[-1]).split()) if names else ""
    is_fuller = name and signer and signer in name
    return Kontakt(
        name=((name if is_fuller else signer or name) or "")[:LONGEST] or None,
        organisation=" ".join(marked.words(groups[-1]).split())[:LONGEST] if groups else None,
        email=address[0] if address else None,
    )
