"""What a brief assumes, in the words that the customer reads."""

from collections.abc import Iterator

from travel.messages import Text, say, say_as
from travel.model.labels import VERKEHRSMITTEL, VERPFLEGUNG
from travel.model.request import Anfrage


def assumptions(anfrage: Anfrage, lower: int, upper: int) -> Iterator[Text]:
    if lower < upper:
        yield say(
            "The price holds from {lower} travellers; the trip is planned for up to {upper}.",
            lower=lower,
            upper=upper,
        )
    values = anfrage.model_dump(include=set(_ASSUMABLE))
    for field in anfrage.angenommen:
        if (value := values.get(field)) is not None:
            yield say(
                "Assumed for now: {what} {value}.",
                what=_ASSUMABLE[field],
                value=_KEYS.get(value, value),
            )


_KEYS: dict[object, Text] = dict([*VERPFLEGUNG.items(), *VERKEHRSMITTEL.items()])
_ASSUMABLE = {
    "start_ort": say_as("assumed", "departure from"),
    "ziel": say_as("assumed", "destination"),
    "anreise": say_as("assumed", "arrival on"),
    "abreise": say_as("assumed", "return on"),
    "personen": say_as("assumed", "head count"),
    "einzelzimmer": say_as("assumed", "number of single rooms"),
    "budget_pro_person": say_as("assumed", "budget per person"),
    "verpflegung": say_as("assumed", "board"),
    "verkehrsmittel": say_as("assumed", "travel by"),
}
