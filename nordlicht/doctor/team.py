"""Models, partners and the encoder. None is sent a customer's words."""

from dataclasses import replace

from agents.contract.work import GaveUp
from memory.team.view import View
from nordlicht import team, wiring
from nordlicht.azure.tokens import Tokens
from nordlicht.doctor.fault import Fault
from nordlicht.settings.sections import Settings
from nordlicht.settings.team import Endpoint, PartnerSettings
from routing import EncoderUnavailable
from travel.messages import Text, say
from travel.model.values import Value


class _Greeting(Value):
    greeting: str


async def model(settings: Settings, endpoint: Endpoint) -> Text:
    """One small question, since only an answer shows that the model keeps to a schema."""
    from agents.models.asking import Question, ask
    from agents.models.faults import Setback

    made = team.make_model(endpoint, Tokens(settings, lambda: Setback("sign_in")))
    question = Question("texter", "Greet in one word.", _Greeting)
    view = View({}, (), 0, settings.memory.budget)
    try:
        await ask(replace(made, attempts=1), question, view, {}, lambda answer: answer)
    except GaveUp as error:
        raise _gave_up(f"{endpoint.name} ({endpoint.url})", error) from None
    return say("{name} answers in the schema that it is given.", name=endpoint.name)


async def partner(settings: PartnerSettings) -> Text:
    remote = team.make_partner(settings)
    from agents.partners.calling import reach

    try:
        await reach(remote)
    except GaveUp as error:
        raise _gave_up(settings.card, error) from None
    return say("Its card can be read. No task was sent.")


async def encoder(settings: Settings) -> Text:
    name, url = settings.encoder.model, settings.encoder.url
    try:
        await wiring.make_encoder(settings).encode(["Nordlicht"])
    except EncoderUnavailable as error:
        raise Fault(
            say(
                "{name} ({url}): {error}. Check encoder.url, encoder.model and the sign-in.",
                name=name,
                url=str(url),
                error=error,
            )
        ) from None
    return say("{name} returns vectors.", name=name)


def _gave_up(who: str, error: GaveUp) -> Fault:
    return Fault(
        say(
            "{who}: {grund}. Until that is mended, another agent takes over.",
            who=who,
            grund=error.grund,
        )
    )
