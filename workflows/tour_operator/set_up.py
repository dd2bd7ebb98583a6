"""The operator as it stands: what was saved in the store goes before the settings file."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from hashlib import sha256

from memory.stores.records import Body, Conflict, Expect, Put, Record, Step, Store
from travel.messages import BadInput, say
from travel.model.tour_operator import Datei, Veranstalter
from workflows.errors import Stale
from workflows.tour_operator import PARTITION

KIND, FILE = "veranstalter", "datei"
_NEVER_SET = "0"


class SetUp:
    def __init__(self, store: Store, configured: Veranstalter) -> None:
        self._store = store
        self.configured = configured

    async def current(self) -> Veranstalter:
        return self.with_fields((await self.saved())[0])

    def with_fields(self, fields: Body) -> Veranstalter:
        if not fields:
            return self.configured
        return Veranstalter.model_validate({**dict(self.configured), **fields})

    async def saved(self) -> tuple[Body, str]:
        """The fields that were saved, and their version."""
        record = await self._store.get(PARTITION, KIND, KIND)
        return (record.body["felder"], record.version) if record else ({}, _NEVER_SET)

    async def save(
        self, fields: Body, files: Mapping[Datei, bytes], person: str, version: str
    ) -> None:
        """A file that is replaced stays, since drafts name it."""
        digests = {name: sha256(data).hexdigest() for name, data in files.items()}
        if digests:
            fields = {**fields, "hochgeladen": {**fields.get("hochgeladen", {}), **digests}}
        kept = {digests[name]: b64encode(data).decode() for name, data in files.items()}
        steps: list[Step] = [Put(Record(FILE, key, {"base64": one})) for key, one in kept.items()]
        record = Record(KIND, KIND, {"felder": fields, "person": person})
        steps.append(Put(record, Expect.NOTHING if version == _NEVER_SET else version))
        try:
            await self._store.commit(PARTITION, steps)
        except Conflict:
            raise Stale(
                say("Someone has changed this since you saw it. Check it, and save it again.")
            ) from None

    async def file(self, firm: Veranstalter, name: Datei) -> bytes | None:
        """`firm` may be an earlier state, as a draft holds it."""
        if digest := firm.hochgeladen.get(name):
            record = await self._store.get(PARTITION, FILE, digest)
            if record is None:
                raise BadInput(say("The operator's file {name} is gone. Upload it.", name=name))
            return b64decode(record.body["base64"])
        path = getattr(firm, name)
        try:
            return bytes(path.read_bytes()) if path else None
        except OSError as error:
            raise BadInput(
                say(
                    "The file {path} from the settings cannot be read: {why}. Put it there, "
                    "or correct the path and replan the run.",
                    path=str(path),
                    why=str(error.strerror),
                )
            ) from None
