"""What the Codex and Gemini drivers share: a network namespace, and a mock API inside it.

Only the network is isolated. A call that is allowed really runs, so script harmless commands only.
"""
from __future__ import annotations

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import real_host

Json = dict[str, Any]
TIMEOUT = 180


@dataclass
class Outcome:
    """What became of one scripted call."""

    asked: bool  # The client prompted the user, who said no.
    text: str | None  # The result as the model received it.


@dataclass
class Session:
    calls: list[Outcome]
    heard: str  # Every request that reached the model.
    shown: str  # Everything that the client printed.


def run_isolated(driver: str, variable: str, home: Path, project: Path, **spec: Any) -> Session:
    """Runs the script `driver` in a new network namespace, for the client named by `variable`."""
    if home.resolve() == Path.home().resolve():
        raise real_host.HostError("home must be a throwaway folder")
    if not os.access(os.environ.get(variable, ""), os.X_OK):
        raise real_host.HostError(f"set {variable} to the path of the client's executable")
    spec |= {"binary": os.path.abspath(os.environ[variable]), "home": str(home), "project": str(project),
             "outer_net": os.readlink("/proc/self/ns/net")}
    user = [] if os.geteuid() == 0 else ["--map-current-user", "--keep-caps"]
    done = subprocess.run(["unshare", *user, "--net", sys.executable, "-B", driver], input=json.dumps(spec),
                          capture_output=True, text=True, env={"PATH": os.environ["PATH"]})
    if done.returncode != 0:
        raise real_host.HostError(done.stderr)
    result = json.loads(done.stdout)
    return Session([Outcome(**call) for call in result["calls"]], result["heard"], result["shown"])


def inside_namespace(drive: Callable[[Json], Session]) -> None:
    """A driver's main function."""
    spec = json.load(sys.stdin)
    real_host._loopback_only(spec["outer_net"])
    json.dump(asdict(drive(spec)), sys.stdout)


def serve(answer: Callable[[str, Json], Json | list[Json]]) -> str:
    """Starts a mock API and returns its address. A list is sent as server-sent events."""

    class Handler(BaseHTTPRequestHandler):
        def log_message(self, *_: Any) -> None:
            pass

        def do_POST(self) -> None:
            reply = answer(self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            streamed = isinstance(reply, list)
            body = "".join(f"data: {json.dumps(event)}\n\n" for event in reply) if streamed else json.dumps(reply)
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream" if streamed else "application/json")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body.encode())

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}"


@contextlib.contextmanager
def client(spec: Json, arguments: list[str], env: dict[str, str]) -> Iterator[subprocess.Popen[str]]:
    """The client, with stderr joined to stdout. Its process group is ended when the time runs out."""
    env = {"PATH": os.environ["PATH"], "SHELL": "/bin/bash", "LANG": "C.UTF-8", "HOME": spec["home"], **env}
    process = subprocess.Popen([spec["binary"], *arguments], cwd=spec["project"], env=env, text=True,
                               stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                               start_new_session=True)
    timer = threading.Timer(TIMEOUT, os.killpg, [process.pid, signal.SIGKILL])
    timer.start()
    try:
        yield process
    finally:
        timer.cancel()
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
