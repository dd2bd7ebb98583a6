import re
from pathlib import Path

import pytest

from nordlicht.application.customer import PLACES
from nordlicht.web import pages
from nordlicht.web.pages.words import words
from routing.constraints import KINDS

TEMPLATES = "".join(p.read_text("utf-8") for p in Path(pages.__file__).parent.rglob("*.html"))
NAMED = set(re.findall(r"\bt\.(\w+)\.(\w+)\b(?!\()", TEMPLATES))
ENTRIES = {(section, name) for section, entries in words("en").items() for name in entries}


def test_every_word_that_a_template_names_exists():
    assert set() == NAMED - ENTRIES


def test_every_word_is_used():
    """A section that no template names a word of, or that one indexes, is a table of choices."""
    tables = set(re.findall(r"\bt\.(\w+)(?:\[|\.\w+\()", TEMPLATES))
    sections = {section for section, _ in NAMED} - tables
    assert {entry for entry in ENTRIES - NAMED if entry[0] in sections} == set()


def test_no_word_is_hidden_by_a_method_of_its_section():
    assert [name for _, name in ENTRIES if hasattr({}, name)] == []


def test_both_languages_fill_in_the_same_values():
    for section, name in ENTRIES:
        de, en = (set(re.findall(r"\{\w+\}", words(s)[section][name])) for s in ("de", "en"))
        assert de == en, f"{section}.{name}"


@pytest.mark.parametrize(("section", "names"), [("constraint", KINDS), ("record", PLACES)])
def test_every_constraint_and_kind_of_record_has_a_name(section, names):
    assert set(words("de")[section]) == set(names)


def test_no_template_has_what_the_content_security_policy_forbids():
    assert (
        re.findall(r"<style|<script(?![^>]*src=)|\s(?:style|on\w+)=\"|https?://", TEMPLATES) == []
    )


def test_no_template_turns_escaping_off():
    assert re.findall(r"\|\s*safe|autoescape", TEMPLATES) == []
