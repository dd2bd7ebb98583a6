"""What a check raises."""

from travel.messages import Text


class Fault(Exception):
    """The text names what is wrong and how to mend it."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text
