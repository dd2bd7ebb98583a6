"""The store for many machines, on Azure Cosmos DB. It needs the extra `azure`."""

from memory.stores.cosmos.account import Account
from memory.stores.cosmos.store import CosmosStore

__all__ = ["Account", "CosmosStore"]
