"""planer with a model."""

from agents.models.agent import ModelAgent
from agents.rules.planer import PlanerAgent


class ModelPlaner(ModelAgent, PlanerAgent):
    """No model ever sees a statement at approval."""
