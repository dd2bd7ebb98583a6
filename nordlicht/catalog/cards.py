"""Changes the profile and the photos of a supplier or a town."""

from nordlicht.catalog.browsing import the_one
from nordlicht.catalog.edition import Edition
from nordlicht.catalog.layout import Card
from nordlicht.catalog.next_edition import NextEdition
from travel.catalog.profiles import MOST_PHOTOS, Profil
from travel.messages import BadInput, Refused, Text, say
from travel.places import resolve_place
from workflows.errors import NotFound

SAMPLE = say("The sample's suppliers cannot be changed. Import or enter your own.")


async def card_of(edition: Edition, name: str, ort: str | None) -> Card:
    """A blank one if there is none yet. Without a name, it is the town's own."""
    if ort and not name:
        blank = Card.of_town(resolve_place(ort))
    else:
        one = await the_one(edition, name, ort)
        slot = (await edition.index(one.address.square)).slots.get(one.address.slot)
        blank = Card(id=one.id, sparte=one.sparte, name=one.name, ort=slot.ort if slot else None)
    return await edition.card(blank)


async def describe(
    revision: NextEdition, name: str, ort: str | None, profil: Profil
) -> tuple[Card, Text]:
    """Only the fields that `profil` states are set, so that a colleague's others stay."""
    card = await _changeable(revision, name, ort)
    stated = card.profil.model_copy(update=profil.model_dump(exclude_unset=True))
    return await _put(revision, card, profil=stated)


async def add_photos(
    revision: NextEdition, name: str, ort: str | None, jpegs: list[bytes]
) -> tuple[Card, Text]:
    card = await _changeable(revision, name, ort)
    if len(card.photos) + len(jpegs) > MOST_PHOTOS:
        raise BadInput(say("There is room for {n} photos. Remove one first.", n=MOST_PHOTOS))
    return await _put(revision, card, photos=(*card.photos, *map(revision.add_file, jpegs)))


async def remove_photo(
    revision: NextEdition, name: str, ort: str | None, photo: str
) -> tuple[Card, Text]:
    card = await _changeable(revision, name, ort)
    revision.old.append(own_photo(card, photo))
    return await _put(revision, card, photos=tuple(key for key in card.photos if key != photo))


def own_photo(card: Card, photo: str) -> str:
    if photo not in card.photos:
        raise NotFound(say("{name} has no such photo.", name=card.name))
    return photo


async def _changeable(revision: NextEdition, name: str, ort: str | None) -> Card:
    card = await card_of(revision.base, name, ort)
    if card.sparte and revision.base.is_sample:
        raise Refused(SAMPLE)
    return card


async def _put(revision: NextEdition, card: Card, **fields: object) -> tuple[Card, Text]:
    if (changed := card.model_copy(update=fields)) != card:
        await revision.put_card(changed)
    return changed, say("Profile of {name}", name=card.name)
