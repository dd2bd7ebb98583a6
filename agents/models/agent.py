"""An agent that has a model at hand."""

from agents.contract.agent import TeamAgent
from agents.contract.tools import Tools
from agents.models.model import Model
from memory.provider import TeamMemory
from routing import Profile


class ModelAgent(TeamAgent):
    def __init__(self, profile: Profile, memory: TeamMemory, tools: Tools, model: Model) -> None:
        super().__init__(profile, memory, tools)
        self.model = model
