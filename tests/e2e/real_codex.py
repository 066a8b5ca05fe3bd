"""Drives the real Codex CLI ($CODEX_BIN) through scripted calls, over its app-server protocol."""
from __future__ import annotations

import json
import subprocess
from collections.abc import Callable
from pathlib import Path

import mock_client
from mock_client import Json, Outcome, Session

CONFIG = """model = "gpt-5.5"
model_provider = "mock"
[model_providers.mock]
name = "mock"
base_url = "{url}/v1"
env_key = "MOCK_KEY"
wire_api = "responses"
"""


def shell(command: str, **more: str) -> Json:
    return {"type": "function_call", "name": "exec_command", "arguments": json.dumps({"cmd": command, **more})}


def patch(body: str) -> Json:
    return {"type": "custom_tool_call", "name": "apply_patch", "input": f"*** Begin Patch\n{body}\n*** End Patch\n"}


def run(home: Path, project: Path, calls: list[Json], *, trust_hooks: bool = True) -> Session:
    """One session in which Codex asks before any command that it does not know to be safe."""
    return mock_client.run_isolated(__file__, "CODEX_BIN", home, project, calls=calls, trust_hooks=trust_hooks)


class Model:
    def __init__(self, calls: list[Json]) -> None:
        self.calls = {f"call_{number}": call for number, call in enumerate(calls)}
        self.results: dict[str, str] = {}
        self.requests: list[Json] = []

    def answer(self, _path: str, request: Json) -> list[Json]:
        self.requests.append(request)
        for item in request["input"]:
            if item.get("type", "").endswith("_call_output"):
                self.results[item["call_id"]] = str(item["output"])
        done = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "Done."}]}
        item = next(({**call, "call_id": key} for key, call in self.calls.items() if key not in self.results), done)
        response = {"id": f"response_{len(self.requests)}"}
        return [{"type": "response.created", "response": response},
                {"type": "response.output_item.done", "item": item},
                {"type": "response.completed", "response": response}]


class Connection:
    """JSON-RPC with the client. It plays a user who declines every prompt."""

    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout
        self.input, self.output = process.stdin, process.stdout
        self.asked: set[str] = set()
        self.shown: list[str] = []

    def send(self, message: Json) -> None:
        print(json.dumps(message), file=self.input, flush=True)

    def wait_for(self, wanted: Callable[[Json], bool]) -> Json:
        for line in self.output:
            self.shown.append(line)
            message = json.loads(line) if line.startswith("{") else {}
            if message.get("method", "").endswith("/requestApproval"):
                self.asked.add(message["params"]["itemId"])
                self.send({"id": message["id"], "result": {"decision": "decline"}})
            elif wanted(message):
                return message
        raise RuntimeError("the client ended early:\n" + "".join(self.shown))

    def call(self, method: str, params: Json) -> Json:
        self.send({"id": method, "method": method, "params": params})
        reply = self.wait_for(lambda message: message.get("id") == method)
        if "error" in reply:
            raise RuntimeError(reply)
        return reply["result"]


def drive(spec: Json) -> Session:
    model = Model(spec["calls"])
    config = Path(spec["home"], ".codex/config.toml")
    config.parent.mkdir(exist_ok=True)
    config.write_text(CONFIG.format(url=mock_client.serve(model.answer)))
    with mock_client.client(spec, ["app-server"], {"MOCK_KEY": "dummy"}) as process:
        codex = Connection(process)
        codex.call("initialize", {"clientInfo": {"name": "test", "version": "0"}})
        codex.send({"method": "initialized"})
        if spec["trust_hooks"]:  # As a user does in /hooks.
            hooks = codex.call("hooks/list", {"cwds": [spec["project"]]})["data"][0]["hooks"]
            state = {hook["key"]: {"trusted_hash": hook["currentHash"]} for hook in hooks}
            codex.call("config/value/write", {"keyPath": "hooks.state", "value": state, "mergeStrategy": "upsert"})
        # Codex's own sandbox does not start in every container.
        options = {"cwd": spec["project"], "approvalPolicy": "untrusted", "sandbox": "danger-full-access"}
        thread = codex.call("thread/start", options)["thread"]["id"]
        codex.call("turn/start", {"threadId": thread, "input": [{"type": "text", "text": "Run the calls."}]})
        codex.wait_for(lambda message: message.get("method") == "turn/completed")
        codex.shown.append(process.communicate()[0])
    calls = [Outcome(key in codex.asked, model.results.get(key)) for key in model.calls]
    return Session(calls, json.dumps(model.requests), "".join(codex.shown))


if __name__ == "__main__":
    mock_client.inside_namespace(drive)
