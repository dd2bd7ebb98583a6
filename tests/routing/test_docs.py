from routing import Profile
from routing.constraints import KINDS
from tests.docs.examples import reference


def test_the_manual_names_every_field_and_kind_of_constraint():
    manual = reference("router.md")
    assert [name for name in [*Profile.model_fields, *KINDS] if f"`{name}`" not in manual] == []
