"""The router's decisions, as a run's history keeps them."""

from memory.team.history import Ereignis
from routing import Event, Failure
from workflows.run.repository import RunFile


def routed(file: RunFile, purpose: str, event: Event) -> Ereignis:
    if isinstance(event, Failure):
        return file.event("router", "ausgefallen", {"fuer": purpose, **event.as_json()})
    details = {"fuer": purpose, **event.as_json(), "explanation": event.explanation}
    return file.event("router", "geroutet", details)
