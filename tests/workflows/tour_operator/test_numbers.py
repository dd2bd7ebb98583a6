import asyncio

from memory.stores.sqlite.store import SqliteStore
from workflows.tour_operator.numbers import OfferNumbers


async def test_no_number_is_given_twice_by_takers_that_share_only_the_store(store):
    taken = await asyncio.gather(*(OfferNumbers(store).take(2027) for _ in range(5)))
    assert sorted(taken) == [f"2027-000{n}" for n in range(1, 6)]
    assert await OfferNumbers(store).take(2028) == "2028-0001"


async def test_takers_with_connections_of_their_own_get_different_numbers(tmp_path, clock):
    async def taker():
        store = SqliteStore(tmp_path / "nordlicht.db", clock)
        taken = [await OfferNumbers(store).take(2027) for _ in range(10)]
        await store.close()
        return taken

    takers = (asyncio.to_thread(asyncio.run, taker()) for _ in range(3))
    assert len({number for taken in await asyncio.gather(*takers) for number in taken}) == 30
