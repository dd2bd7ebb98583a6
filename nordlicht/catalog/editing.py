"""One supplier as rows of cells, which a person reads and changes."""

from collections.abc import Mapping, Sequence
from datetime import date
from hashlib import sha256
from typing import TypeVar, cast

from nordlicht.catalog import browsing
from nordlicht.catalog.cards import SAMPLE, card_of
from nordlicht.catalog.edition import Edition
from nordlicht.catalog.layout import Listing
from nordlicht.catalog.next_edition import NextEdition
from nordlicht.catalog.reports import SupplierRecord
from travel.catalog.comparing import same_values
from travel.catalog.merging import Row, merged, price_rows
from travel.catalog.sheets.columns import SHEETS
from travel.catalog.sheets.rows import read_rows, rows_of
from travel.catalog.suppliers import Lieferant, Tarif, suppliers_of
from travel.messages import BadInput, Refused, Text, say
from travel.messages.bad_fields import BadFields
from travel.places import distinct_name
from workflows.errors import Stale

Rows = Mapping[str, Sequence[Mapping[str, str]]]
"""By sheet, each row's cells by column."""
R = TypeVar("R", bound=Row)


async def record_of(edition: Edition, name: str, ort: str | None) -> SupplierRecord:
    card = await card_of(edition, name, ort)
    record = SupplierRecord(name=card.name, ort=card.ort, profil=card.profil, fotos=card.photos)
    if card.sparte is None:
        return record
    _, one = await stored(edition, card.id)
    return record.model_copy(
        update={
            "name": one.name,
            "ort": one.ort,
            "lieferant": one,
            "zeilen": {
                key: [*map(_filled, rows)] for key, rows in rows_of(one.tarife).items() if rows
            },
            "stand": _stand(one),
            "muster": edition.is_sample,
        }
    )


async def stored(edition: Edition, name: str, ort: str | None = None) -> tuple[Listing, Lieferant]:
    listing = await browsing.the_one(edition, name, ort)
    return listing, (await browsing.suppliers(edition, [listing]))[0]


async def add_supplier(revision: NextEdition, rows: Rows, today: date) -> tuple[str, Text]:
    new = _read(rows, None, today)
    await _refuse_if_taken(revision.base, new)
    await revision.change_suppliers([new])
    return new.id, say("New supplier {name}", name=new.name)


async def change_supplier(
    revision: NextEdition, name: str, rows: Rows, today: date, *, keep: bool, stand: str | None
) -> tuple[str, Text]:
    listing, old = await stored(revision.base, name)
    if revision.base.is_sample:
        raise Refused(SAMPLE)
    if stand not in (None, _stand(old)):
        raise Stale(say("Someone has changed these rates meanwhile. Check them, and save again."))
    new = _read(_naming(rows, old) if keep else rows, old if keep else None, today)
    new = _citing_as_before(merged(old, new, today) if keep else new, old)
    if new.id != old.id:
        await _refuse_if_taken(revision.base, new)
        await revision.move_card(old, new)
        await revision.change_suppliers([new], [listing])
    elif new != old:
        await revision.change_suppliers([new])
    return new.id, say("Rates of {name}", name=new.name)


def _filled(row: Mapping[str, str]) -> dict[str, str]:
    return {column: cell for column, cell in row.items() if cell}


def _naming(rows: Rows, one: Lieferant) -> Rows:
    """Rows that are added to a supplier are its own, whatever they call it."""
    town = distinct_name(one.ort) if one.ort else ""

    def named(sheet: str) -> dict[str, str]:
        place = {"standort" if sheet == "bus" else "ort": town} if town else {}
        return {"name": one.name, **place}

    return {sheet: [{**row, **named(sheet)} for row in some] for sheet, some in rows.items()}


def _read(rows: Rows, known: Lieferant | None, today: date) -> Lieferant:
    columns = {str(sheet.key): {column.name for column in sheet.columns} for sheet in SHEETS}
    for sheet, some in rows.items():
        if strange := {name for row in some for name in row} - columns.get(sheet, set()):
            raise BadFields({f"{sheet}.{min(strange)}"[:80]: say("There is no such field.")})
    source = say("Entered on {day}", day=today).de
    found = suppliers_of(read_rows(source, rows, known.tarife if known else None))
    if len(found) != 1 or (known and found[0].id != known.id):
        raise BadInput(say("Give the rows of exactly one supplier, with at least one price."))
    return found[0]


def _citing_as_before(new: Lieferant, old: Lieferant) -> Lieferant:
    """A row that was not touched still names the file that it came from."""
    before = [*price_rows(old), *old.regeln]

    def cited(row: R) -> R:
        same = next((one for one in before if same_values(one, row)), row)
        return cast(R, row.model_copy(update={"fundstelle": same.fundstelle}))

    rows = tuple(map(cited, price_rows(new)))
    houses = [haus.model_copy(update={"saisons": rows}) for haus in new.tarife.haeuser]
    return new.having(houses or cast(Sequence[Tarif], rows), tuple(map(cited, new.regeln)))


async def _refuse_if_taken(edition: Edition, new: Lieferant) -> None:
    if any(one.id == new.id for one in await edition.listings()):
        raise Refused(say("{name} is in the catalogue already. Change it there.", name=new.name))


def _stand(one: Lieferant) -> str:
    return sha256(one.tarife.model_dump_json().encode()).hexdigest()[:16]
