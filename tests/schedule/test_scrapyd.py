"""Real Scrapyd nodes on loopback, which share a real PostgreSQL catalog."""

import re
import subprocess
import sys
from contextlib import suppress

import pytest
import requests

from deepec.demo.server import Reply
from tests.mishaps import Tripwire, kill
from tests.schedule.dealers import CARS, write_sites
from tests.servers import free_port
from tests.sites import Catalogue
from tests.support import CHECKOUT, HANG, assert_one_line, wait_until


class Node:
    def __init__(self, folder):
        folder.mkdir()
        port = free_port()
        (folder / "scrapyd.conf").write_text(f"[scrapyd]\nhttp_port = {port}\npoll_interval = 0.1\n")
        command = [sys.executable, "-m", "scrapyd", "--logfile", "log"]
        self.process = subprocess.Popen(command, cwd=folder, start_new_session=True)
        self.name, self.url, self.folder = f"127.0.0.1:{port}", f"http://127.0.0.1:{port}", folder

    def is_up(self):
        assert self.process.poll() is None
        with suppress(requests.ConnectionError):
            return requests.get(f"{self.url}/daemonstatus.json", timeout=HANG).ok


@pytest.fixture
def nodes(tmp_path):
    started = [Node(tmp_path / name) for name in ("first", "second")]
    try:
        wait_until(lambda: all(node.is_up() for node in started))
        yield started
    finally:
        for node in started:
            kill(node.process)
            node.process.wait()


def test_two_nodes_finish_six_sites_although_one_is_killed(shell, loopback, postgresql, nodes):
    shell.write("ontologies/yard.osm", (CHECKOUT / "ontologies/auto.osm").read_bytes())
    shell.write("knowledge_base/yard.xml", (CHECKOUT / "knowledge_base/auto.xml").read_bytes())
    wires = [Tripwire(Catalogue(CARS)) for _ in range(6)]
    served = [loopback.serve(wire) for wire in wires]
    sites = {f"s{number}": site.url for number, site in enumerate(served)}
    shut = {"shut": loopback.serve(lambda visit: Reply("No", 403)).url}
    write_sites(shell, sites | shut, domain="yard", db=postgresql.url, schedule="1d")

    def places(said):
        return [next(node for node in nodes if node.name == name) for name in re.findall(r"s0: on (\S+)", said)]

    with shell.start("run", "--jobs", "3", "--scrapyd", *(node.url for node in nodes)) as run:
        wires[0].arm(2, lambda: kill(places(run.said())[0].process))
        result = run.wait(2 * HANG)

    dead, alive = places(result.stderr)
    runs = postgresql.run("SELECT name, status, records FROM _deepec_runs ORDER BY name")
    assert runs == [*((name, "finished", len(CARS)) for name in sites), ("shut", "failed", 0)]
    assert postgresql.run("SELECT count(*) FROM yard") == [(6 * len(CARS),)]
    assert [visit.fields.get("page") for visit in served[0].visits if visit.path == "/search"] == [None, "2", "2", "3"]
    assert len(shell.feed(alive.folder / "s0.json")) == len(CARS)
    assert result.returncode == 1
    assert "shut: failed" in result.stderr
    deployed = shell.deepec("deploy", *(node.url for node in nodes))
    assert deployed.returncode == 1
    assert f"{dead.name} does not answer" in deployed.stderr
    assert f"{alive.name} already had version" in deployed.stderr


def test_nodes_need_a_catalog_on_a_server_and_must_answer(shell, postgresql):
    nobody = f"http://127.0.0.1:{free_port()}"
    write_sites(shell, {"north": nobody})
    assert_one_line(shell.deepec("run", "--scrapyd", nobody), "sites.north.db", status=2)
    write_sites(shell, {"north": nobody}, db=postgresql.url)
    assert_one_line(shell.deepec("run", "--scrapyd", nobody), "north: failed", "does not answer")
