"""What the customer must know about a change after acceptance."""

from collections.abc import Iterator

from travel.model.cancellation import Nachtrag
from travel.model.labels import class_name
from travel.prose.voice import Voice


def notice(say: Voice, nachtrag: Nachtrag) -> Iterator[str]:
    yield say(
        "This amendment changes the offer that you accepted (version {revision}). That one holds "
        "until you accept the amendment.",
        revision=nachtrag.zu_revision,
    )
    for storno in nachtrag.storno:
        fee = say.spell(storno.sentence())
        yield f"{say.spell(class_name(storno.klasse))}: {fee}" if storno.klasse else fee
    if nachtrag.stornogebuehr:
        yield say(
            "Cancellation fees of {fee} are due in addition to the new total price.",
            fee=nachtrag.stornogebuehr,
        )
