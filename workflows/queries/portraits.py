"""The catalogue's descriptions and photos in an offer. An approval keeps its own copy of them."""

from base64 import b64decode, b64encode

from memory.stores.records import Put, Record
from travel.catalog.profiles import Portrait, Profil
from travel.documents.portraits import Portraits, portraits_for
from travel.model.draft import Entwurf
from travel.model.sources import Rates
from workflows.run.repository import LETTERHEAD, RunFile

_KEY = "portraits"


async def portraits_to_keep(file: RunFile, entwurf: Entwurf, rates: Rates) -> list[Put]:
    """For the revision that is being approved."""
    shown = [
        [name, town, profil.model_dump(mode="json"), [b64encode(one).decode() for one in photos]]
        for (name, town), (profil, photos) in (await portraits_for(entwurf, rates)).items()
    ]
    key = file.key(file.run.revision, _KEY)
    return [Put(Record(LETTERHEAD, key, {_KEY: shown}, file.run.lauf))] if shown else []


async def approved_portraits(file: RunFile, revision: int) -> Portraits:
    kept = await file.mandant.get(LETTERHEAD, file.key(revision, _KEY))
    return {
        (name, town): Portrait(Profil.model_validate(profil), tuple(map(b64decode, photos)))
        for name, town, profil, photos in (kept.body[_KEY] if kept else ())
    }
