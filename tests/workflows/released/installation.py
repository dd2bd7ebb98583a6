"""Puts a kept store back where the product will find it."""

import json
import lzma
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from nordlicht import Settings
from tests.cosmos import KEY


@cache
def _kept(folder, name):
    return lzma.decompress((Path(__file__).parent / folder / f"{name}.xz").read_bytes())


@dataclass(frozen=True)
class Installation:
    settings: Settings
    manifest: dict

    @classmethod
    def restore(cls, folder, home, clock, cosmos=None):
        """The file is always there. With a stand-in, the settings name that as the store."""
        manifest = json.loads(_kept(folder, "manifest.json"))
        (home / "nordlicht.db").write_bytes(_kept(folder, "nordlicht.db"))
        account = {}
        if cosmos:
            kept = json.loads(_kept(folder, "cosmos.json"))
            container = cosmos.service.create("nordlicht", kept["definition"])
            for item in kept["items"]:
                operation = {"operationType": "Create", "resourceBody": item}
                container.single(item["mandantId"], operation)
            account = {"url": cosmos.url, "key": KEY}
        return cls(Settings(home=home, operator=manifest["operator"], cosmos=account), manifest)

    @property
    def runs(self):
        return self.manifest["runs"]

    def run(self, app, name):
        """A desk of the run's customer, and the run's id."""
        fields = self.runs[name]["fields"]
        return app.desk(fields["mandantId"], "carla"), fields["lauf"]
