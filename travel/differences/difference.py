"""One thing that changed."""

from travel.messages import Text
from travel.model.values import Value

NOTHING = Text.same("–")


class Unterschied(Value):
    was: Text
    vorher: Text
    nachher: Text
