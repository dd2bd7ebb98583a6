"""The empty workbook that an operator fills in."""

import io

from travel.catalog.sheets import columns
from travel.messages import say, say_as

_HELP = {
    "name": say("Name of the house, coach firm, fare or programme item"),
    "ort": say("Town, with its postcode if need be: 01067 Dresden"),
    "von": say("First night of the season: 01.05.2027, or 01.05. for every year"),
    "bis": say("Last night of the season, inclusive"),
    "betten": say("Beds for groups"),
    "preis": say(
        "Gross in euros. Lodging: per person and night in a shared room with "
        "breakfast. Rail: per person, one way"
    ),
    "aufpreis_hp": say("Half board, per person and night. Empty: not offered"),
    "aufpreis_vp": say("Full board, per person and night, on top of the price. Empty: not offered"),
    "ez_zuschlag": say("Single room, per night. Empty: not offered"),
    "einzelzimmer": say("Number of single rooms"),
    "barrierefreie_zimmer": say("Number of accessible rooms"),
    "freiplatz_ab": say("21 means that every 21st person is free"),
    "ortstaxe": say("Euros per person and night"),
    "art": say("Hotel, guest house, youth hostel, hostel, conference centre …"),
    "kategorie": say("Stars, 1 to 5"),
    "belegung": say("Most beds in one room"),
    "preis_ohne": say("Per person and night without breakfast"),
    "preis_kind": say("Per child and night with breakfast"),
    "kind_bis_alter": say("The child's price applies up to this age"),
    "merkmale": say(
        "Separated by commas: meeting room, sauna. In the programme: guided tour, museum"
    ),
    "standort": say("Town of the depot"),
    "sitze": say("Passenger seats"),
    "tagessatz": say("Gross in euros per day"),
    "km_inklusive": say("Kilometres per day that the day rate includes"),
    "km_preis": say("Euros for each further kilometre"),
    "zweiter_fahrer": say("Euros per day. Empty: not offered"),
    "nebenkosten": say("Tolls and parking, euros per day"),
    "hublift": say("yes or no"),
    "rollstuhlplaetze": say("Number of wheelchair places"),
    "bis_km": say("The price applies up to this distance"),
    "mindestgruppe": say("Least number of travellers"),
    "je": say("person or gruppe"),
    "max_personen": say("Most people in one group"),
    "dauer": say("For example: 2 h"),
    "oeffnungstage": say("For example: Tue-Sun. Empty: every day"),
    "ruhetage": say("The days on which it is closed, if that is shorter to write"),
}
_WIDE = {"name": 34, "ort": 22, "standort": 22, "merkmale": 44}
_CHOICES = {"je": '"person,gruppe"', "hublift": '"ja,nein"'}


def template() -> bytes:
    """A worksheet for each sheet. Required columns are dark, and each explains itself.

    The hints are German, as the headings are.
    """
    from openpyxl import Workbook
    from openpyxl.styles import Font, PatternFill
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook()
    book.remove(book.worksheets[0])
    for sheet in columns.SHEETS:
        page = book.create_sheet(sheet.title)
        page.freeze_panes = "B2"
        for at, column in enumerate(sheet.columns, start=1):
            required = column in sheet.required
            cell = page.cell(1, at, column.name)
            cell.font = Font(bold=True, color="FFFFFF" if required else "14324F")
            cell.fill = PatternFill("solid", fgColor="14324F" if required else "DCE6F0")
            letter = cell.column_letter
            page.column_dimensions[letter].width = _WIDE.get(
                column.name, max(12, len(column.name) + 3)
            )
            if column.parse in (columns.day, columns.town):
                # As text, Excel neither adds a year to 01.05. nor drops a postcode's zero.
                page.column_dimensions[letter].number_format = "@"
            need = say_as("column", "required") if required else say_as("column", "optional")
            hint = DataValidation(
                type="list" if column.name in _CHOICES else None,
                formula1=_CHOICES.get(column.name),
                promptTitle=f"{column.name} ({need.de})",
                prompt=_HELP[column.name].de,
                showInputMessage=True,
            )
            hint.add(f"{letter}1:{letter}1048576")
            page.add_data_validation(hint)
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
