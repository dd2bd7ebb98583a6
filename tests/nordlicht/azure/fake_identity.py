"""Credentials that hand out a fixed token and ask nobody."""

from azure.core.credentials import AccessToken

from nordlicht.azure import identity

TOKEN = "fake-token"


class FakeCredential:
    def __init__(self):
        self.scopes = []
        self.closed = False

    def get_token(self, *scopes, **options):
        self.scopes += scopes
        return AccessToken(TOKEN, 2**32)

    def close(self):
        self.closed = True


class AsyncFakeCredential(FakeCredential):
    async def get_token(self, *scopes, **options):
        return super().get_token(*scopes)

    async def close(self):
        super().close()


def use_fake_identity(monkeypatch):
    """Returns the two credentials that the product now gets, the synchronous one first."""
    plain, awaited = FakeCredential(), AsyncFakeCredential()
    monkeypatch.setattr(identity, "credential", lambda settings: plain)
    monkeypatch.setattr(identity, "async_credential", lambda settings: awaited)
    return plain, awaited
