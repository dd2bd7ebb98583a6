import pytest

from nordlicht import AddVariant, Refused
from tests.jobs.planner import plain_request


async def test_each_variant_is_checked_and_one_can_block_the_whole_offer(desk):
    run = await desk.plan(plain_request("Celle", "Dresden", "2027-10-11", "2027-10-14", 45, "bus"))
    assert not any(befund.blockiert for befund in run.entwurf.befunde)
    run = await desk.edit_trip(run.lauf, [AddVariant(name="Mit der Bahn", verkehrsmittel="bahn")])
    run = await desk.set_fields(run.lauf, {"zustiege": "Hannover"})
    blocking = {(b.regel, b.variante) for b in run.entwurf.befunde if b.blockiert}
    assert blocking == {("zustieg", "Mit der Bahn")}
    with pytest.raises(Refused, match="Mit der Bahn"):
        await desk.approve(run.lauf, version=(await desk.state(run.lauf)).version)
