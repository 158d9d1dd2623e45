"""Debian's nginx on loopback, in front of the app."""

import os
import re
import shutil
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.browser.harness import ROOT, free_port, running, server

NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
DEFAULT_SITE = Path("/etc/nginx/sites-available/default")


@contextmanager
def nginx(site):
    """`site` is the inside of an `http` block that listens on 80. Gives the port that stands for that."""
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
        process = f"daemon off; master_process off; pid {folder}/pid; events {{ worker_connections 1000; }}"
        site = site.replace("listen 80", f"listen 127.0.0.1:{port}")
        site = re.sub(r"listen \[::\]:80.*", "", site)  # Not every machine has a loopback for IPv6.
        config = Path(folder, "nginx.conf")
        config.write_text(
            f"{process} http {{ access_log off; log_not_found off; root {folder}; {temporary} {site} }}"
        )
        with running([NGINX, "-e", "stderr", "-c", config], port):
            yield port


def recipe(*ports):
    """The manual's, for one process or two, beside the site that Debian installs."""
    text = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text(encoding="utf-8"), re.S)[1]
    text = text.replace("# server", "server") if ports[1:] else text
    ours = dict(zip(("8501", "8502"), map(str, ports), strict=False))
    return DEFAULT_SITE.read_text() + re.sub("850[12]", lambda port: ours.get(port[0], port[0]), text)


@contextmanager
def replicas(**more_environment):
    """Two processes behind the recipe. Gives the public address and the processes."""
    ports, environment = (
        (free_port(), free_port()),
        os.environ | {"STREAMLIT_SERVER_COOKIE_SECRET": "shared"} | more_environment,
    )
    with ExitStack() as stack:
        apps = [
            stack.enter_context(server("--server.baseUrlPath=odds", port=port, env=environment))
            for port in ports
        ]
        yield f"http://127.0.0.1:{stack.enter_context(nginx(recipe(*ports)))}/odds/", apps
