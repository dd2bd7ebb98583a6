"""Sets a mail's writer beside the customer's record. What a person has stored always wins."""

from typing import TypeVar

from travel.model.customer import MOST_CONTACTS, Ansprechperson, Kunde
from travel.model.values import Value
from travel.signature.names import words_of

V = TypeVar("V", bound=Value)


def contact_for(kunde: Kunde, writer: Ansprechperson) -> Ansprechperson | None:
    """The one contact that is the writer. An office's shared address alone does not tell."""
    written = words_of(writer.name)
    by_mail = [
        one
        for one in kunde.kontakte
        if one.email
        and one.email.casefold() == writer.email.casefold()
        and not (written and one.name and not _may_be(one, writer))
    ]
    by_name = [one for one in kunde.kontakte if written and written == words_of(one.name)]
    by_surname = [
        one
        for one in kunde.kontakte
        if one.nachname.casefold() == writer.nachname.casefold() != "" and _may_be(one, writer)
    ]
    return next((found[0] for found in (by_name, by_mail, by_surname) if len(found) == 1), None)


def completed(kunde: Kunde, proposal: Kunde) -> Kunde:
    """The record with its gaps filled, and with a new writer as a further contact."""
    contacts = list(kunde.kontakte)
    for writer in proposal.kontakte:
        if known := contact_for(kunde, writer):
            gaps = writer if not known.name else Ansprechperson(email=writer.email)
            contacts[contacts.index(known)] = _filled(known, gaps)
        elif len(contacts) < MOST_CONTACTS:
            contacts.append(writer)
    billing = kunde.rechnung if any(dict(kunde.rechnung).values()) else proposal.rechnung
    parts = {"kontakte": tuple(contacts), "rechnung": billing}
    return _filled(kunde, proposal).model_copy(update=parts)


def _may_be(one: Ansprechperson, writer: Ansprechperson) -> bool:
    """Nothing that both give differs. An initial fits its name, and a single word either name."""
    if one.anrede and writer.anrede and one.anrede != writer.anrede:
        return False
    if not writer.vorname:
        return writer.nachname.casefold() in words_of(one.name)
    mine, theirs = (person.vorname.casefold().rstrip(".") for person in (one, writer))
    fits = not mine or mine == theirs or mine[0] == theirs or mine == theirs[:1]
    return fits and one.nachname.casefold() == writer.nachname.casefold()


def _filled(stored: V, proposal: V) -> V:
    return stored.model_copy(update={k: v for k, v in proposal if not getattr(stored, k)})
