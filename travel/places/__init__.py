"""Towns, regions and islands, from an extract of GeoNames that is loaded on first use."""

from travel.places.extract import Treffer
from travel.places.geography import covers, in_eu, straight_km, taxed_in_eu
from travel.places.lookup import by_postcode, distinct_name, find_places, likeliest
from travel.places.place import Ort
from travel.places.resolving import candidates, resolve_place, spelled_alike
from travel.places.spelling import written_name

__all__ = [
    "Ort",
    "Treffer",
    "by_postcode",
    "candidates",
    "covers",
    "distinct_name",
    "find_places",
    "in_eu",
    "likeliest",
    "resolve_place",
    "spelled_alike",
    "straight_km",
    "taxed_in_eu",
    "written_name",
]
