"""Debian's Redis, on loopback, with nothing kept on disk."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import pytest

REDIS = shutil.which("redis-server")


@contextmanager
def redis_server(port):
    """Gives its address."""
    if not REDIS:
        pytest.skip("redis-server isn't installed")
    command = [REDIS, "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        try:
            while process.poll() is None:
                with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield f"redis://127.0.0.1:{port}"
        finally:
            process.kill()
