from datetime import date
from typing import Annotated, Literal

import pytest
from pydantic import Field, ValidationError, create_model

from travel.messages.bad_fields import BadFields


@pytest.mark.parametrize(
    ("kind", "given", "german"),
    [
        (date, None, "Diese Angabe fehlt."),
        (date, "morgen", "Schreiben Sie ein Datum wie 2027-04-29."),
        (int, 1.5, "Schreiben Sie eine ganze Zahl."),
        (Annotated[int, Field(ge=1)], 0, "Der Wert muss mindestens 1 sein."),
        (Annotated[str, Field(max_length=2)], "{x}", "Schreiben Sie höchstens 2 Zeichen."),
        (Annotated[set, Field(min_length=1)], [], "Die Zahl der Einträge muss mindestens 1 sein."),
        (Literal["du", "sie"], "er", "Möglich ist 'du' oder 'sie'."),
        (dict, 3, "Dieser Wert passt nicht zu diesem Feld."),
    ],
)
def test_no_fault_of_a_field_is_english_in_german(kind, given, german):
    with pytest.raises(ValidationError) as raised:
        create_model("Form", feld=(kind, ...))(feld=given)
    assert BadFields.of(raised.value.errors()).text.de == f"feld: {german}"
