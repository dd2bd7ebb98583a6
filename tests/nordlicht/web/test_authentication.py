import logging

import pytest

from memory.stores.in_memory import InMemoryStore
from memory.stores.records import StoreError
from nordlicht.web.limits import MAIL, MOST_FILES, PLAIN
from tests.nordlicht.web.office import open_office, problem

RUNS = "/api/customers/tsv/runs"
JSON = {"content-type": "application/json"}


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("[::1]:8000", 200),
        ("[::1]", 200),
        ("Desk.Internal", 200),
        ("desk.example.org:443", 200),
        ("localhost.example.org", 400),
        ("localhost:80@example.org", 400),
        ("", 400),
    ],
)
async def test_the_server_answers_only_to_its_own_names(clock, host, status):
    server = {"url": "https://desk.example.org", "allowed_hosts": ["desk.internal"]}
    async with open_office(clock, server=server) as office:
        anna = await office.script()
        assert (await anna.get("/api/me", headers={"host": host})).status_code == status
        assert (await anna.get("/healthz", headers={"host": host})).status_code == 200


@pytest.mark.parametrize("path", ["/healthz", "/sign-in", "/api/me", "/api/none", "/none"])
async def test_every_response_forbids_foreign_and_inline_content(office, path):
    for client in (office.stranger(), await office.browser()):
        headers = (await client.get(path)).headers
        assert headers["content-security-policy"].startswith("default-src 'none'")
        assert "unsafe" not in headers["content-security-policy"]
        assert (headers["x-content-type-options"], headers["cache-control"]) == (
            "nosniff",
            "no-store",
        )


async def test_a_browsers_change_needs_its_own_csrf_token_from_our_own_site(office):
    berta, carla = await office.browser("berta"), await office.browser("carla")
    for headers in (
        {"x-csrf-token": ""},
        {"x-csrf-token": carla.headers["x-csrf-token"]},
        {"sec-fetch-site": "same-site"},
    ):
        assert (await berta.put("/api/customers/tsv", headers=headers)).status_code == 403
    assert (await berta.put("/api/customers/tsv")).status_code == 201


async def test_a_wrong_token_is_not_made_good_by_a_session(office):
    response = await (await office.browser()).put(
        "/api/customers/tsv", headers={"authorization": "Bearer wrong", "x-csrf-token": ""}
    )
    assert problem(response) == (401, "unauthenticated")


async def test_a_body_is_refused_as_soon_as_it_passes_the_limit(office, anna):
    sent = 0

    async def endless():
        nonlocal sent
        while True:
            sent += 65536
            yield b" " * 65536

    assert (await office.stranger().post(RUNS, content=endless(), headers=JSON)).status_code == 401
    assert sent == 0
    assert problem(await anna.post(RUNS, content=endless(), headers=JSON)) == (413, "too_large")
    assert sent <= PLAIN + 65536
    announced = await anna.post(RUNS, content=b"{}", headers={"content-length": str(10**12)})
    assert problem(announced) == (413, "too_large")


async def test_uploads_are_limited_in_number_and_in_sum(anna):
    many = [("files", ("a.txt", b"Hallo"))] * (MOST_FILES + 1)
    assert problem(await anna.post(f"{RUNS}/from-files", files=many)) == (422, "bad_input")
    large = [("files", ("a.txt", bytes(MAIL // 2 + 1)))] * 2
    assert problem(await anna.post(f"{RUNS}/from-files", files=large)) == (413, "too_large")
    assert (await anna.get("/api/customers")).json() == []


@pytest.mark.parametrize(
    "body",
    [b"{", b'{"a": "\\ud800"}', b'{"a": NaN}', b"\xff", b'{"a":' + b"[" * 500 + b"]" * 500 + b"}"],
    ids=["cut off", "half a character", "not a number", "not text", "nested"],
)
async def test_unsound_json_is_a_problem_and_stores_nothing(anna, body):
    await anna.put("/api/customers/tsv")
    status, _ = problem(await anna.put("/api/customers/tsv/policy", content=body, headers=JSON))
    assert status in (400, 422)
    assert (await anna.get("/api/customers/tsv/policy")).json() == {}


async def test_json_that_is_sent_as_a_form_is_told_its_content_type(anna):
    assert "Content-Type" in (await anna.post(RUNS, data={"text": "Hallo"})).json()["detail"]


async def test_a_problem_speaks_the_clients_language(anna):
    german = await anna.get(f"{RUNS}/x", headers={"accept-language": "fr, de-CH;q=0.8, en;q=0.5"})
    assert german.json()["detail"].startswith("Es gibt keinen Kunden")
    assert (await anna.get(f"{RUNS}/x")).json()["detail"].startswith("There is no customer")


class BrokenStore(InMemoryStore):
    async def get(self, partition, kind, key):
        raise StoreError("/srv/data is full")


async def test_a_failing_store_is_503_and_only_the_log_says_why(clock, caplog):
    async with open_office(clock, BrokenStore(clock)) as office:
        response = await office.stranger().get("/api/me", headers={"authorization": "Bearer x"})
        assert problem(response) == (503, "unavailable")
        assert "/srv" not in response.text
        assert caplog.records[0].cause == "/srv/data is full"


async def test_the_access_log_holds_no_address_and_no_query(office, anna, caplog):
    with caplog.at_level(logging.INFO, "nordlicht"):
        await anna.get("/api/customers/lindner/memory/search?text=Rollstuhl")
        await office.stranger().get("/sign-in/link?code=geheim")
    ours = [vars(record) for record in caplog.records if record.name.startswith("nordlicht")]
    assert [(r["route"], r["status"], r["user"]) for r in ours] == [
        ("search_memory", 404, "anna"),
        ("with_link", 303, None),
    ]
    assert not any(word in str(ours) for word in ("lindner", "Rollstuhl", "geheim"))
