"""What a mail says beside its marks, or across two of them."""

import pytest


@pytest.mark.parametrize(
    ("written", "heads"),
    [
        ("[heads 40 Schüler], [singles 3 Lehrer (EZ)]", 43),
        ("[total 40 Schüler], [singles 3 Lehrer im Einzelzimmer]", 43),
        ("Schüler: [heads 40]\nLehrkräfte: [singles 3 (Einzelzimmer)]", 43),
        ("[total 40 Schüler] fahren. Es begleiten sie [heads 3 Lehrer].", 43),
        ("[heads 40 Personen], [singles 3 Lehrer im Einzelzimmer]", 40),
        ("[heads 20 Spieler], davon [singles 2 Trainer im EZ]", 20),
        ("Mit [heads uns beiden] sind wir [heads 10 Paare]", 20),
        ("[heads 30 Kinder] ([heads 14 Mädchen], [heads 16 Jungen]) und [heads 2 Lehrer]", 32),
        ("Ich fahre mit [heads 14 Damen], wir sind also [total 15]", 15),
        ("Die 5a und 5b: pro Klasse [heads 20 Kinder] und [heads 2 Lehrer]", 44),
        ("[total Zehn] spielen, [heads vier weitere] schauen zu", 14),
        ("Neben [total 20 Sängern] fahren [heads 2 Pianisten] mit", 22),
        ("[rooms 4 Doppelzimmer], [singles keine Einzelzimmer]", 8),
        ("Die Klasse wird von [heads 2 Lehrern] begleitet", None),
    ],
)
def test_everyone_is_counted_once(read, written, heads):
    assert read(written).anfrage.personen == heads


def test_drop_outs_that_no_mark_takes_off_are_a_doubt(read):
    fragen = read("Wir sind [total 30]. Ein Ehepaar hat gestern abgesagt.").fragen
    assert [frage.kandidaten for frage in fragen if frage.zweifel] == [("28", "30")]


@pytest.mark.parametrize(
    ("written", "days"),
    [
        ("[dates 15. bis 16. April], zurück am [last zweiten Tag]", "15.04. 16.04."),
        ("[dates 15. bis 16. April], zurück am [last nächsten Tag]", "15.04. 16.04."),
        ("[dates 15. bis 18. April], zurück am [last zweiten Tag]", "15.04. ?"),
        ("am [dates 2. Advent, Freitag bis Sonntag]", "03.12. 05.12."),
        ("am [dates 2. Adventswochenende, Samstag auf Sonntag]", "04.12. 05.12."),
        ("in KW 12, hin am [first Montag], zurück am [last Freitag]", "22.03. 26.03."),
        (
            "Wir spielen am 5. Juni 45 Minuten. Hin am [first Vortag], heim [last Sonntag]",
            "04.06. 06.06.",
        ),
        (
            "Das Fest ist am 4. Juni. Hin [first am selben Morgen], heim [last Sonntag]",
            "04.06. 06.06.",
        ),
        ("mit [length Übernachtung], [first 4.6.] hin, [last 6.6.] zurück", "04.06. 06.06."),
        ("irgendwann zwischen dem [dates 1. und 20. Juni]", "? ?"),
    ],
)
def test_days_follow_from_the_words_around_them(read, written, days):
    anfrage = read(written).anfrage
    ends = (anfrage.anreise, anfrage.abreise)
    assert " ".join(f"{day:%d.%m.}" if day else "?" for day in ends) == days


@pytest.mark.parametrize(
    ("written", "feld", "wert"),
    [
        ("Der [org Ruderclub Hameln] will nach [to Prag]", "start_ort", "Hameln"),
        ("Das [org Autohaus Hameln] will nach [to Prag]", "start_ort", None),
        ("Nach [to Prag].\nGruß, [org Ruderclub Hameln]", "start_ort", None),
        ("[total 30], den Busfahrer nicht mitgezählt", "verkehrsmittel", "bus"),
        ("Nach [to Prag]. Gruß aus [home Bonn], [name Eva]", "start_ort", None),
        ("Off to the Black [to Forest]", "ziel", "Schwarzwald"),
        ("Nach [to Prag]. Die Anreise organisieren wir.", "verkehrsmittel", "eigen"),
        ("Hinflug ab [from Köln]", "verkehrsmittel", "flug"),
        ("[total 30]. Letztes Jahr fiel der Rückflug aus.", "verkehrsmittel", None),
        ("[board Frühstück], [board Halbpension] nur als Option", "verpflegung", "fruehstueck"),
        ("[singles 6 DZ 2 EZ]", "einzelzimmer", 2),
        ("[singles 7 Gäste], [singles die ein Einzelzimmer wollen]", "einzelzimmer", 7),
        ("[heads 25 Kinder] und [heads 3 Lehrer] ([singles EZ])", "einzelzimmer", 3),
    ],
)
def test_a_value_may_be_named_in_passing(read, written, feld, wert):
    assert getattr(read(written).anfrage, feld) == wert
