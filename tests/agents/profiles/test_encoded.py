import numpy as np

from agents.profiles import installed
from agents.profiles.encoded import PrimedEncoder
from routing import DEFAULT_MODEL


class Recording:
    name, data_location = DEFAULT_MODEL, "local"

    def __init__(self):
        self.asked = []

    async def encode(self, texts):
        self.asked += texts
        return np.ones((len(texts), 384))


async def test_no_text_of_an_installed_agent_has_to_be_encoded():
    model = Recording()
    texts = [text for profile in installed() for text in profile.texts]
    vectors = np.array(await PrimedEncoder(model).encode(["etwas ganz Neues", *texts]))
    assert model.asked == ["etwas ganz Neues"], "run `python -m scripts.build_vectors`"
    assert vectors.shape == (len(texts) + 1, 384)
    assert (vectors == 1).all(axis=1).tolist() == [True, *[False] * len(texts)]
