"""Mails whose marks are given, for tests of all that follows the reading."""

from nordlicht.settings.sections import ReaderSettings
from tests.files import matching
from tests.jobs.by_hand import FOLDER
from tests.travel.marked import given

TRIP = (
    "Wir fahren mit [heads 26 Schülern] und [heads 2 Lehrern] vom [dates 10. bis 13. Mai 2027] "
    "mit dem [by Bus] von [from Celle] nach [to Hamburg]. "
)
TALK = "Unser Hausmeister geht in Rente."
QUESTION = "Darf mein Dackel mit in den Bus?"
POINTS = (
    f"{TRIP}{{must Am [day Dienstag] wollen wir zu den [item kleinen Zügen]}}. {TALK} "
    f"{{ask {QUESTION}}} {{wish Ein Zimmer zum Hof wäre schön}}. "
    "{must Am [day Mittwoch] bitte die [item BallinStadt]}."
)


def read_as_marked(monkeypatch, *written):
    """Holds for each application that is opened afterwards. Returns the bare texts."""
    _, reader = given(*written)
    monkeypatch.setattr(ReaderSettings, "made", lambda _: reader)
    return [given(one)[0] for one in written]


async def import_rates(app):
    sheets = matching(FOLDER / "tarife", "*.csv")
    await app.catalog.import_files([(path.name, path.read_bytes()) for path in sheets])
