"""The ways to host it that the manual gives."""

import http.client
import json
import os
import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from survival_core import link
from survival_core.server.command import flags
from tests.browser.harness import ROOT, address, free_port, running, server
from tests.browser.proxies import NGINX, nginx, recipe, replicas
from tests.scenarios import with_changes

pytestmark = pytest.mark.slow

needs_nginx = pytest.mark.skipif(not NGINX, reason="nginx isn't installed")


@pytest.fixture
def proxy():
    """nginx with the manual's recipe. Gives the public address, and the port for the app."""
    app_port = free_port()
    with nginx(recipe(app_port)) as port:
        yield f"http://odds.test:{port}/odds/", app_port


@needs_nginx
def test_behind_nginx_under_a_sub_path_on_plain_http(visit, proxy):
    base, port = proxy
    with server("--server.baseUrlPath=odds", port=port):
        gm = visit(
            address(base, "rules", with_changes({("shadowrun", "case", "rules", "terrain", "arctic"): 7}))
        )
        assert gm.page.evaluate("navigator.clipboard") is None
        with gm.page.expect_download() as download:
            gm.click("Save house rules")
        assert "arctic = 7" in download.value.path().read_text()
        file = {"name": "rules.toml", "mimeType": "text/plain", "buffer": b"[shadowrun.terrain]\nforest = 9"}
        gm.page.locator("input[type=file]").set_input_files(file)
        expect(gm.sentence).to_contain_text("Forest: 4 → 9")

        for title, words in (("Single check", "6d6 against 9"), ("Group test", "6d6 against 8")):
            gm.click(title)
            expect(gm.sentence).to_contain_text(words)
            expect(gm.page.locator(".js-plotly-plot .bars")).to_be_visible()
            shared = gm.copied()
            assert shared.startswith(base)
            expect(visit(shared).sentence).to_have_text(gm.sentence.text_content())
        answer = gm.sentence.text_content()
        expect(visit(base.rstrip("/")).page.locator(".js-plotly-plot .bars")).to_be_visible()
    with server("--server.baseUrlPath=odds", port=port):
        gm.page.reload()
        expect(gm.sentence).to_have_text(answer)


@needs_nginx
def test_the_recipe_answers_beside_debians_default_site(proxy):
    base, port = proxy
    with server("--server.baseUrlPath=odds", port=port):
        connection = http.client.HTTPConnection("127.0.0.1", urlsplit(base).port)
        connection.request("GET", "/odds/_stcore/health")
        assert connection.getresponse().status == 200


@needs_nginx
def test_the_longest_link_opens_through_nginx_with_a_trailing_slash(visit, proxy):
    base, port = proxy
    code = link.encode(with_changes({("shadowrun", "case", "party", 0, "name"): "Kestrel"})).ljust(
        link.MAX_CODE, "."
    )
    with server("--server.baseUrlPath=odds", port=port):
        gm = visit(f"{base}group/?s={code}")
        expect(gm.sentence).to_contain_text("Kestrel leads")
        expect(gm.page.locator(".js-plotly-plot .bars")).to_be_visible()


@needs_nginx
def test_an_edit_counts_on_the_other_replica_when_one_stops(visit):
    def has_a_visitor(app):
        return any(
            each.status == psutil.CONN_ESTABLISHED for each in psutil.Process(app.pid).net_connections()
        )

    with replicas() as (base, apps):
        gm = visit(base + "group")
        gm.type("Survival skill", 9)
        expect(gm.page.locator(".js-plotly-plot .bars")).to_be_visible()
        (holder,) = filter(has_a_visitor, apps)
        holder.kill()
        holder.wait()
        expect(gm.page.locator("#offline")).to_be_attached()
        gm.page.wait_for_timeout(500)
        gm.wait_for_connection()
        gm.type("Exertion", 2)
        expect(gm.sentence).to_contain_text("9d6 against 5")
        assert gm.scenario().shadowrun.case.scene.exertion == 2
        gm.click("Undo")
        expect(gm.sentence).to_contain_text("9d6 against 3")


def test_hosted_means_every_interface_at_the_hosts_port(monkeypatch):
    monkeypatch.setenv("PORT", "10000")
    assert flags(["--hosted"])[:2] == ["--server.address=0.0.0.0", "--server.port=10000"]
    assert flags(["--server.port=1"]) == ["--server.port=1"]


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """A wheel, built from just what Docker would be sent, and installed."""
    source, target = (tmp_path_factory.mktemp(name) for name in ("source", "installed"))
    for name in re.findall("^!(.+)", (ROOT / ".dockerignore").read_text(), re.M):
        (source / name).parent.mkdir(exist_ok=True)
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True)
    install = ["install", "-q", "--no-deps", "--no-index", "--disable-pip-version-check", "--target", target]
    subprocess.run([sys.executable, "-m", "pip", *install, *source.glob("dist/*.whl")], check=True)
    assert {path.name for path in target.iterdir() if "dist-info" not in path.name} == {
        "survival_core",
        "bin",
    }
    return target


def dockerfiles(instruction):
    line = re.search(rf"^{instruction} .*?(\[.*\])$", (ROOT / "Dockerfile").read_text(), re.M)
    return json.loads(line[1])


@pytest.mark.parametrize("is_hosted", [False, True], ids=["default", "hosted"])
def test_the_wheel_starts_from_any_folder_on_loopback(visit, installed, tmp_path, is_hosted):
    port, (program, *hosted), (_, *check) = free_port(), dockerfiles("CMD"), dockerfiles("HEALTHCHECK")
    given = (
        [*hosted, "--server.address=127.0.0.1"]
        if is_hosted
        else [f"--server.port={port}", "--server.headless=true"]
    )
    environment = os.environ | {"PYTHONPATH": str(installed), "HOME": str(tmp_path), "PORT": str(port)}

    def is_healthy():
        return subprocess.run([sys.executable, *check], env=environment, capture_output=True).returncode == 0

    assert not is_healthy()
    with running([installed / "bin" / program, *given], port, tmp_path, environment) as process:
        assert is_healthy()
        gm = visit(f"http://127.0.0.1:{port}/adaptability")
        expect(gm.page.locator(".js-plotly-plot .scatterlayer")).to_be_visible()
        sockets = psutil.Process(process.pid).net_connections()
        assert {end.ip for each in sockets for end in (each.laddr, each.raddr) if end} == {"127.0.0.1"}
        assert gm.hosts() == {f"127.0.0.1:{port}"}
