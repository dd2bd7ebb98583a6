import json
import socket

import pytest

from nordlicht.doctor import examine
from nordlicht.settings.sections import Settings
from tests.agents.models.server import Answer, ModelServer
from tests.agents.partners.server import serving
from tests.cosmos import KEY
from tests.nordlicht.telemetry.test_telemetry import server as collector  # noqa: F401
from tests.nordlicht.web.fake_provider import FakeProvider
from tests.travel.roads.test_distances import osrm, route  # noqa: F401
from tests.workflows.engines.durable.backend import LoopbackBackend


def partner_at(url):
    return [{"id": "boerse", "role": "unterkunft", "partner": {"card": url}}]


def test_a_plain_installation_is_sound(as_json):
    assert [(one["service"], one["ok"]) for one in as_json("doctor")] == [("home", True)]


def test_a_fault_is_named_and_the_exit_status_is_1(cli, monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("NORDLICHT_HOME", str(tmp_path / "file"))
    result = cli("doctor", "--json")
    assert (result.exit_code, result.stderr) == (1, "To mend: home.\n")
    assert "cannot be used" in json.loads(result.stdout)[0]["message"]


@pytest.fixture
def scheduler():
    backend = LoopbackBackend()
    yield backend.start()
    backend.stop()


async def test_every_configured_service_is_tried_and_nothing_is_left(
    cosmos,
    scheduler,
    collector,  # noqa: F811
    osrm,  # noqa: F811
):
    osrm.answers = [(200, route((360, 200, ["motorway"])))]
    with ModelServer() as models, FakeProvider() as provider:
        models.script = [Answer('{"greeting": "Moin"}')]
        async with serving() as partner:
            findings = await examine(
                Settings(
                    cosmos={"url": cosmos.url, "key": KEY},
                    scheduler={"endpoint": scheduler},
                    model=models.settings(),
                    agents=partner_at(partner.url),
                    osrm_url=osrm.url,
                    oidc={"issuer": provider.issuer, "client_id": "desk"},
                    telemetry={"otlp_endpoint": f"http://127.0.0.1:{collector.server_port}"},
                )
            )
        provider.shutdown()
    assert [one for one in findings if not one.ok] == []
    assert len(findings) == 7
    assert (partner.asked, list(cosmos.container.items())) == ([], [])


async def test_each_service_that_is_down_is_reported_with_its_address(monkeypatch):
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unanswered.getsockname()[1]}"
        monkeypatch.setenv("NORDLICHT_ENCODER__KIND", "endpoint")
        findings = await examine(
            Settings(
                cosmos={"url": url, "key": KEY},
                scheduler={"endpoint": url},
                encoder={"url": url},
                model={"url": url, "name": "small"},
                agents=partner_at(url),
                osrm_url=url,
                oidc={"issuer": url, "client_id": "desk"},
                telemetry={"otlp_endpoint": url},
            )
        )
    assert len(findings) == 8
    assert [one for one in findings if one.ok or url not in one.message] == []
