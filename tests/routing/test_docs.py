import re
from pathlib import Path

from routing import LexicalEncoder, Profile
from routing.constraints import KINDS

MANUAL = Path(__file__).parents[2] / "docs/reference" / "router.md"


def test_the_manuals_example_runs(monkeypatch):
    monkeypatch.setattr("routing.embedder.LocalEncoder", LexicalEncoder)
    (example,) = re.findall(r"```python\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)
    names = {}
    exec(example, names)
    assert names["decision"].target == "rail"


def test_the_manual_names_every_field_and_kind_of_constraint():
    manual = MANUAL.read_text("utf-8")
    assert [name for name in [*Profile.model_fields, *KINDS] if f"`{name}`" not in manual] == []
