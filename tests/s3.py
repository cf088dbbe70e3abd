"""An S3 server on loopback. There is one for each process, since the client keeps its first endpoint."""

import socket
import subprocess
import sys
import time
import uuid
from importlib.util import find_spec

import pytest
import requests

from pipeline.storage import locate


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


def _wait_until_up(server, port):
    while server.poll() is None:
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    pytest.fail("the S3 server did not start")


@pytest.fixture(scope="session")
def s3_server(tmp_path_factory):
    """The environment variables that lead a client to the server, and nowhere else."""
    for module in ("s3fs", "moto", "flask"):
        if find_spec(module) is None:
            pytest.skip(f"needs {module}, from the extras `s3` and `integration`")
    port = free_port()
    absent = str(tmp_path_factory.mktemp("aws") / "absent")
    environment = {
        "AWS_ENDPOINT_URL": f"http://127.0.0.1:{port}",
        "AWS_ENDPOINT_URL_S3": f"http://127.0.0.1:{port}",
        "AWS_ACCESS_KEY_ID": "dummy",
        "AWS_SECRET_ACCESS_KEY": "dummy",
        "AWS_DEFAULT_REGION": "us-east-1",
        "AWS_EC2_METADATA_DISABLED": "true",
        "AWS_CONFIG_FILE": absent,
        "AWS_SHARED_CREDENTIALS_FILE": absent,
        "NO_PROXY": "127.0.0.1",
        "no_proxy": "127.0.0.1",
    }
    command = [sys.executable, "-m", "moto.server", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            _wait_until_up(server, port)
            yield environment
        finally:
            server.kill()


@pytest.fixture
def bucket(s3_server, monkeypatch):
    """A new, empty bucket. This process and its children reach it as `str(bucket)`."""
    monkeypatch.delenv("AWS_PROFILE", raising=False)
    for name, value in s3_server.items():
        monkeypatch.setenv(name, value)
    name = f"test-{uuid.uuid4().hex}"
    requests.put(f"{s3_server['AWS_ENDPOINT_URL']}/{name}", timeout=60).raise_for_status()
    return locate(f"s3://{name}")
