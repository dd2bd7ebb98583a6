"""What the workbook calls its figures, the kinds of its lines, and their sources."""

from travel.catalog.rates import Fundstelle
from travel.prose.voice import Voice


def columns(say: Voice) -> list[str]:
    return [
        say("Line"),
        say("Kind"),
        say.say_as("workbook", "Quantity"),
        say("Unit price"),
        say("Amount"),
        say("Non-EU share"),
        say("Non-EU amount"),
        say("Source"),
    ]


def figures(say: Voice) -> dict[str, str]:
    return {
        "personen": say("Travellers"),
        "freiplaetze": say("Operator's free places"),
        "zahlende": say("Paying travellers"),
        "einzelzimmer": say("Single rooms"),
        "aufschlag": say("Markup"),
        "zielmarge": say("Margin as set"),
        "mindestmarge": say("Minimum margin"),
        "rundung": say("Round up to"),
        "steuersatz": say("Tax rate"),
        "anzahlung_prozent": say("Deposit in percent"),
        "einkauf": say("Cost"),
        "einzeln": say("of which single rooms"),
        "geteilt": say("of which shared"),
        "ausserhalb": say("of which outside the EU"),
        "einzeln_ausserhalb": say("of which single rooms outside the EU"),
        "je_kopf": say("Cost per head"),
        "je_kopf_ausserhalb": say("Cost per head outside the EU"),
        "umlage": say("Free places' cost for each who pays"),
        "umlage_ausserhalb": say("Free places' cost outside the EU for each who pays"),
        "preis_pro_person": say("Price per person"),
        "ez_zuschlag": say("Single-room supplement"),
        "gesamtpreis": say("Total price"),
        "marge": say("Margin"),
        "marge_anteil": say("Margin as a share of the total"),
        "marge_steuerfrei": say("Tax-free margin"),
        "umsatzsteuer": say("Margin tax (§ 25 UStG)"),
        "marge_netto": say("Margin after tax"),
        "anzahlung": say("Deposit"),
    }


def kinds(say: Voice) -> dict[str, str]:
    return {
        "unterkunft": say("Lodging"),
        "einzelzimmer": say("Singles"),
        "ortstaxe": say("City tax"),
        "transport": say.say_as("kind of cost", "Transport"),
        "fahrer": say("Drivers"),
        "programm": say("Programme"),
        "zusatz": say("Extra"),
    }


def source(say: Voice, fundstelle: Fundstelle) -> str:
    name = fundstelle.name
    words = {
        "tarif": say("Rate sheet {name}", name=name),
        "angebot": say("Quote from {name}", name=name),
        "planung": say("Planner: {name}", name=name),
        "partner": say("Answer from the partner {name}", name=name),
    }[fundstelle.art]
    if fundstelle.zeile is None:
        return words
    return say("{source}, row {row}", source=words, row=fundstelle.zeile)
