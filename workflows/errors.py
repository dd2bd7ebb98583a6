"""Why something that a person asked for was not done. Nothing was changed then."""

from travel.messages import Refused, say


class NotFound(Refused):
    """Another customer's run looks exactly like this."""


class NotAllowed(Refused):
    pass


class Stale(Refused):
    """The run is no longer as the person saw it."""


def no_such_customer(mandant: str) -> NotFound:
    return NotFound(say("There is no customer {mandant}. Check the spelling.", mandant=mandant))


def no_such_run(lauf: str, mandant: str) -> NotFound:
    return NotFound(
        say(
            "The customer {mandant} has no run {lauf!r}. Check the list of runs.",
            mandant=mandant,
            lauf=lauf[:80],
        )
    )
