import os
import re
import shutil
import subprocess
import sys
import zipfile

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.harness import ROOT, address, free_port, running, server
from tests.scenarios import with_changes


@pytest.fixture
def proxy(tmp_path):
    """nginx with the manual's recipe. Gives the public address, and the port for the app."""
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not nginx:
        pytest.skip("nginx isn't installed")
    port, app_port = free_port(), free_port()
    recipe = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(encoding="utf-8"), re.S)[1]
    temporary = "".join(
        f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    site = f"server {{ listen 127.0.0.1:{port}; {recipe.replace('8501', str(app_port))} }}"
    config = tmp_path / "nginx.conf"
    process = f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
    config.write_text(f"{process} http {{ access_log off; {temporary} {site} }}")
    with running([nginx, "-e", "stderr", "-c", config], port):
        yield f"http://odds.test:{port}/odds/", app_port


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
        expect(gm.answer).to_contain_text("Forest: 4 → 9")

        for title, words in (("Single check", "6d6 against 9"), ("Group test", "6d6 against 8")):
            gm.click(title)
            expect(gm.answer).to_contain_text(words)
            expect(gm.page.locator(".js-plotly-plot .bars")).to_be_visible()
            shared = gm.copied()
            assert shared.startswith(base)
            expect(visit(shared).answer).to_have_text(gm.answer.inner_text())
        answer = gm.answer.inner_text()
        expect(visit(base.rstrip("/")).page.locator(".js-plotly-plot .bars")).to_be_visible()
    with server("--server.baseUrlPath=odds", port=port):
        gm.page.reload()
        expect(gm.answer).to_have_text(answer)


def test_the_wheel_starts_from_any_folder_on_loopback_only(visit, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    installed, port = tmp_path / "installed", free_port()
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(installed)
    assert [path.name for path in installed.iterdir() if "dist-info" not in path.name] == ["survival_core"]
    entry = next(installed.glob("*/entry_points.txt")).read_text()
    module, function = re.search(r"survival-odds = (.+):(.+)", entry).groups()

    command = [
        sys.executable,
        "-c",
        f"from {module} import {function}; {function}()",
        f"--server.port={port}",
    ]
    environment = os.environ | {"PYTHONPATH": str(installed), "HOME": str(tmp_path)}
    with running([*command, "--server.headless=true"], port, tmp_path, environment) as process:
        gm = visit(f"http://127.0.0.1:{port}/adaptability")
        expect(gm.page.locator(".js-plotly-plot .scatterlayer")).to_be_visible()
        sockets = psutil.Process(process.pid).net_connections()
        assert {end.ip for each in sockets for end in (each.laddr, each.raddr) if end} == {"127.0.0.1"}
        assert gm.hosts() == {f"127.0.0.1:{port}"}
