"""From marked words to places, board, means, rooms, money and times."""

import pytest

PARTY = "[heads 26 Schüler] und [heads 2 Lehrer] wollen [dates 3.-7. Mai] fahren. "


@pytest.mark.parametrize(
    ("written", "feld", "wert"),
    [
        ("nach [to Dresdn]", "ziel", "Dresden"),
        ("to [to Prague]", "ziel", "Prag"),
        ("an die [to Mosel], Quartier in [to Cochem]", "ziel", "Cochem"),
        ("nach [to Neustadt]", "ziel", None),
        ("[to? Prag] oder [to? Wien]", "ziel", None),
        ("ein Chor aus [home Fulda]", "start_ort", "Fulda"),
        ("aus [home Fulda], ab [from Kassel]", "start_ort", "Kassel"),
        ("\n[name Eva Roth]\n[home 36037 Fulda]", "start_ort", None),
        ("ab [here unserer Schule]\n[name Eva Roth]\n[home 36037 Fulda]", "start_ort", "Fulda"),
        ("in [pickup Hameln] steigen welche zu", "zustiege", "('Hameln',)"),
        ("[board Frühstück] und [board Abendessen]", "verpflegung", "halbpension"),
        ("[board HP plus Lunchpaket]", "verpflegung", "halbpension"),
        ("wir [board kochen selbst]", "verpflegung", "ohne"),
        ("Niemand will mit der [by- Bahn] fahren", "verkehrsmittel", None),
        ("[by mit dem eigenen Bus]", "verkehrsmittel", "eigen"),
        ("[by? Bus] oder [by? Bahn]", "verkehrsmittel", None),
        ("[singles für die Lehrer je ein Einzelzimmer]", "einzelzimmer", "2"),
        ("[singles alle im Einzelzimmer]", "einzelzimmer", "28"),
        ("[singles Einzelzimmer wollen wir keine]", "einzelzimmer", "0"),
        ("[singles Einzelzimmer entfallen]", "einzelzimmer", "0"),
        ("[singles- Einzelzimmer] brauchen wir nicht", "einzelzimmer", "0"),
        ("{must [access zwei Rollstuhlfahrer]}", "rollstuehle", "2"),
        ("[budget 300 bis 340,50 € p. P.]", "budget_pro_person", "340.50"),
        ("[budget insgesamt 7.000 Euro]", "budget_pro_person", "250.00"),
        ("[budget 300 Franken pro Person]", "budget_pro_person", None),
        ("{must Der Flug darf [cap 150 € p. P.] kosten}", "budget_pro_person", None),
        ("[free die Lehrer fahren kostenlos]", "freiplaetze", "2"),
        ("Abfahrt [out halb acht]", "abfahrt", "07:30:00"),
        ("home [back at 4.30 pm]", "rueckfahrt", "16:30:00"),
    ],
)
def test_a_field_is_computed_from_its_marks(read, written, feld, wert):
    got = getattr(read(PARTY + written).anfrage, feld)
    assert (got if got is None else str(got)) == wert


def test_a_tour_has_a_stay_for_each_town(read):
    tour = "[nights zwei Nächte] [to Weimar], dann [to Leipzig] und [nights eine] in [to Dresden]"
    stays = read(PARTY + tour).anfrage.stationen
    assert [(s.ort, s.naechte) for s in stays] == [("Weimar", 2), ("Leipzig", 1), ("Dresden", 1)]


def test_alternatives_to_be_priced_become_variants(read):
    anfrage = read(PARTY + "{variant je ein Angebot für [to? Prag] und [to? Wien]}").anfrage
    assert (anfrage.ziel, [one.ziel for one in anfrage.varianten]) == ("Prag", ["Wien"])
    assert not anfrage.anforderungen
