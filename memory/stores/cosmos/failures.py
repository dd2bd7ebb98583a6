"""Turns the SDK's errors into sentences. Its own messages can quote an item, so none is kept."""

from collections.abc import Iterator
from contextlib import contextmanager

from azure.core.exceptions import AzureError, ClientAuthenticationError, HttpResponseError

from memory.stores.cosmos.account import CONTAINER, Account
from memory.stores.records import StoreError

_REMEDIES = {
    401: "did not accept the sign-in. Check cosmos.key, or the identity's tenant",
    403: "refused access. Give the identity the data role from infra/, and check the account's "
    "firewall and that the customer holds less than 20 GB",
    404: f"has no container {CONTAINER} there. Check cosmos.database, or apply infra/",
    413: "refused a request as too large. Write less at once",
    429: "is still throttling after several waits. Raise the container's throughput",
}


@contextmanager
def explained(account: Account) -> Iterator[None]:
    where = f"Cosmos DB at {account.url} (database {account.database})"
    try:
        yield
    except ClientAuthenticationError:
        raise StoreError(
            f"No Azure identity could sign in to {where}. Set azure.client_id, or run `az login`."
        ) from None
    except AzureError as error:
        status = error.status_code if isinstance(error, HttpResponseError) else None
        if status is None:
            what = "did not answer. Check cosmos.url and the network"
        else:
            what = _REMEDIES.get(status, f"answered with status {status}. Try again")
        raise StoreError(f"{where} {what}.") from None
