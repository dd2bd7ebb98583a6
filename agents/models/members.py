"""Lists a role on a model. Its agent and the SDKs are imported when it is first called."""

from functools import partial
from typing import TYPE_CHECKING, Literal

from agents.contract.member import Member
from agents.contract.tools import Tools
from agents.models.model import Model
from routing import Profile

if TYPE_CHECKING:
    from agents.contract.agent import TeamAgent
    from agents.contract.listening import Listener
    from memory.provider import TeamMemory

ModelRole = Literal["planer", "unterkunft", "texter", "pruefer"]
MODEL_ROLES: tuple[ModelRole, ...] = ("planer", "unterkunft", "texter", "pruefer")
PRIORITY = 10


def on_model(rolle: ModelRole, model: Model, profile: Profile) -> Member:
    patient = profile.model_copy(update={"timeout_s": model.patience_s})
    build = partial(build_on_model, rolle, model)
    return Member(patient, rolle, build, rolle == "unterkunft", lambda _: listener_on(model))


def listener_on(model: Model) -> "Listener":
    from agents.models.listening import ModelListener

    return ModelListener(model)


def default_profile(rolle: ModelRole, data_location: str | None) -> Profile:
    """Of a role on the model that the whole team shares."""
    return Profile(
        id=f"{rolle}-modell",
        description=f"{rolle} with a language model",
        capabilities=(rolle,),
        languages=("de", "en"),
        data_location=data_location,
        priority=PRIORITY,
    )


def build_on_model(
    rolle: ModelRole, model: Model, profile: Profile, memory: "TeamMemory", tools: Tools
) -> "TeamAgent":
    from agents.models.agent import ModelAgent
    from agents.models.planer import ModelPlaner
    from agents.models.pruefer import ModelPruefer
    from agents.models.texter import ModelTexter
    from agents.models.unterkunft import ModelUnterkunft

    kinds: dict[ModelRole, type[ModelAgent]] = {
        "planer": ModelPlaner,
        "unterkunft": ModelUnterkunft,
        "texter": ModelTexter,
        "pruefer": ModelPruefer,
    }
    return kinds[rolle](profile, memory, tools, model)
