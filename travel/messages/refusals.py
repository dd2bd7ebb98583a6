"""The two errors that a user's mistake can raise. Nothing was changed then."""

from travel.messages.text import Text


class BadInput(Exception):
    """What a person supplied cannot be used. The text names the cause and the remedy."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text


class Refused(Exception):
    """What a person asked for is not possible now. The text names the cause and the remedy."""

    def __init__(self, text: Text) -> None:
        super().__init__(text.en)
        self.text = text
