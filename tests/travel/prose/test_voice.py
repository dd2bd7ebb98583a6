import re
from datetime import date
from decimal import Decimal

from scripts.messages import stored
from travel.prose.voice import Voice


def spoken(voice):
    """The messages that have two forms of address."""
    for message in stored():
        if message.id and "|" in message.string:
            values = dict.fromkeys(re.findall(r"{(\w+)}", message.id), "x")
            if message.context:
                yield voice.say_as(message.context, message.id, **values)
            else:
                yield voice(message.id, **values)


def test_no_phrase_mixes_the_forms_of_address():
    assert len(list(spoken(Voice("de")))) > 30
    formal, informal = r"\b(Sie|Ihnen|Ihre\w*)\b", r"(?i)\b(du|dir|dich|dein\w*|ihr|euch|eure\w*)\b"
    assert [p for p in spoken(Voice("de", informal=True)) if re.search(formal, p)] == []
    assert [p for p in spoken(Voice("de")) if re.search(informal, p)] == []


def test_a_value_is_never_read_as_a_phrase():
    assert Voice("de", True)("Meeting point: {place}", place="[a|b] {n}") == "Treffpunkt: [a|b] {n}"


def test_shares_are_spelt_in_each_language():
    assert Voice("de").percent(Decimal("12.50")) == "12,5 %"
    assert Voice("en").percent(Decimal(100)) == "100%"


def test_weekdays_are_short_and_have_no_full_stop():
    assert [Voice(sprache).weekday(date(2027, 4, 29)) for sprache in ("de", "en")] == ["Do", "Thu"]
