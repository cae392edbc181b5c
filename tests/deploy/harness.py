"""Runs gridhop, and the programs deployed around it, on loopback."""

import contextlib
import http.client
import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
PATIENCE_SECONDS = 60
MAX_BODY_BYTES = 32 << 20


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


def require(holds: bool, failure: str) -> None:
    if not holds:
        sys.exit(f"FAILED: {failure}")


def wait_until(what: str, condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        require(time.monotonic() < deadline, f"timed out waiting until {what}")
        time.sleep(0.02)


def free_ports(count: int) -> list[int]:
    """Ports below the ephemeral range, so that no client takes one while its server restarts."""
    ports: set[int] = set()
    while len(ports) < count:
        port = random.randrange(20_000, 32_000)
        with contextlib.suppress(OSError), socket.create_server(("127.0.0.1", port)):
            ports.add(port)
    return list(ports)


def installed(program: str) -> str:
    """The program's path. Debian keeps nginx in /usr/sbin, which only root has on its PATH."""
    path = shutil.which(program) or shutil.which(program, path="/usr/sbin")
    return path or sys.exit(f"{program} is not installed")


def readdressed(name: str, addresses: dict[str, str]) -> str:
    """The text of a file in docs/deploy with the given addresses replaced, and nothing else."""
    text = (ROOT / "docs/deploy" / name).read_text()
    for documented, local in addresses.items():
        require(text.count(documented) == 1, f"{name} should hold {documented!r} exactly once")
        text = text.replace(documented, local)
    return text


def connect(port: int) -> http.client.HTTPConnection:
    return http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)


def ask(
    port: int, path: str, body: bytes | None = None, headers: dict[str, str] | None = None
) -> Reply:
    """One request on a connection of its own: a POST if there is a body, else a GET."""
    with contextlib.closing(connect(port)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())


class Server:
    """A child process that is up once `ready_path` answers 200."""

    def __init__(
        self, command: list[str], port: int, ready_path: str, env: dict[str, str] | None = None
    ) -> None:
        self.port = port
        self._command = command
        self._ready_path = ready_path
        self._env = {**os.environ, **(env or {})}
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        self._process = subprocess.Popen(self._command, env=self._env)
        wait_until(f"{self._command[0]} answers", self._is_ready)

    def stop(self) -> int | None:
        """Sends SIGTERM and returns the exit code, or None if it was not running."""
        process, self._process = self._process, None
        if process is None:
            return None
        process.terminate()
        try:
            return process.wait(PATIENCE_SECONDS)
        except subprocess.TimeoutExpired:
            process.kill()
            return process.wait()

    def _is_ready(self) -> bool:
        alive = self._process is not None and self._process.poll() is None
        require(alive, f"{self._command[0]} exited as it started")
        try:
            return ask(self.port, self._ready_path).status == 200
        except (OSError, http.client.HTTPException):
            return False


@contextlib.contextmanager
def running(server: Server) -> Iterator[Server]:
    # Python's default for SIGTERM would skip the clean-up below.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit("terminated"))
    try:
        server.start()
        yield server
    finally:
        server.stop()


def gridhop(port: int) -> Server:
    binary = Path(os.environ.get("GRIDHOP_BIN", ROOT / "target/debug/gridhop")).resolve()
    require(binary.is_file(), f"there is no {binary}: run cargo build, or set GRIDHOP_BIN")
    env = {"GRIDHOP_HOST": "127.0.0.1", "PORT": str(port), "RUST_LOG": "error"}
    # The limits that docs/deploy is written for, however small this machine is.
    env["GRIDHOP_MEMORY_BYTES"] = str(1 << 30)
    return Server([str(binary)], port, "/health", env)


def replica_addresses(replicas: list[Server]) -> dict[str, str]:
    """Where each replica that docs/deploy names really listens."""
    return {
        f"gridhop-{number}:8080": f"127.0.0.1:{replica.port}"
        for number, replica in enumerate(replicas, start=1)
    }
