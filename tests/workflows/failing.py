"""A store that stops working, as it does for a process that is killed."""

from memory.stores.records import StoreError


class FailingStore:
    """Fails the first commit for which `fails(number, steps)` holds, and all after it."""

    def __init__(self, store, fails):
        self._store, self._fails = store, fails
        self.commits, self.failed = 0, False

    def __getattr__(self, name):
        return getattr(self._store, name)

    async def commit(self, partition, steps):
        self.commits += 1
        self.failed = self.failed or self._fails(self.commits, steps)
        if self.failed:
            raise StoreError("The disk is full.")
        await self._store.commit(partition, steps)
