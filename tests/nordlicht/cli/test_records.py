import pytest


def test_a_record_is_made_mended_and_given_a_run(as_json, lauf):
    as_json("add-customer", "-m", "chor", "anschrift=Kai 1\\nKiel", "--policy", "data_location=EU")
    assert as_json("policy", "-m", "chor") == {"data_location": "EU"}
    assert as_json("move", lauf, "-m", "tsv", "--to", "chor")["mandantId"] == "chor"
    kunde = as_json("customer", "-m", "chor", "--accept", "kontakte.0.anrede=Frau")["kunde"]
    assert (kunde["anschrift"], kunde["kontakte"][0]["nachname"]) == ("Kai 1\nKiel", "Lindner")
    assert as_json("customer", "-m", "chor", "kontakte.0=")["kunde"]["kontakte"] == []


def test_the_operator_is_changed_and_given_back_to_the_settings(as_json):
    firm = as_json("operator", "aufschlag=12,5", "texte.en.schluss=Bye")["veranstalter"]
    assert (firm["aufschlag"], firm["texte"]["en"]["schluss"]) == ("12.50", "Bye")
    assert as_json("operator", "--reset", "aufschlag")["gespeichert"] == ["texte"]


@pytest.mark.parametrize("typed", ["storno=5", "storno.x.prozent=5", "name.x=1", "texte.fr.a=b"])
def test_a_field_that_does_not_exist_is_named(cli, typed):
    result = cli("operator", typed)
    assert (result.exit_code, typed[:4] in result.stderr) == (2, True)
