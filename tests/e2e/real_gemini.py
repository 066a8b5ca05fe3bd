"""Drives the real Gemini CLI ($GEMINI_BIN), headless, through scripted calls."""
from __future__ import annotations

import json
from pathlib import Path
from typing import Any

import mock_client
from mock_client import Json, Outcome, Session


def tool(name: str, **arguments: Any) -> Json:
    return {"name": name, "args": arguments}


def shell(command: str, **more: str) -> Json:
    return tool("run_shell_command", command=command, **more)


def run(home: Path, project: Path, calls: list[Json]) -> Session:
    """One session in which Gemini itself approves everything, so only a hook can stop a call."""
    return mock_client.run_isolated(__file__, "GEMINI_BIN", home, project, calls=calls)


class Model:
    def __init__(self, calls: list[Json]) -> None:
        self.calls = calls
        self.results: list[str] = []
        self.requests: list[Json] = []

    def answer(self, path: str, request: Json) -> Json | list[Json]:
        if ":countTokens" in path:
            return {"totalTokens": 1}
        streamed, part = ":streamGenerateContent" in path, {"text": "Done."}
        if streamed:
            self.requests.append(request)
            parts = [part for content in request["contents"] for part in content["parts"]]
            self.results = [json.dumps(part["functionResponse"]) for part in parts if "functionResponse" in part]
            part = next(({"functionCall": call} for call in self.calls[len(self.results):]), part)
        reply = {"candidates": [{"content": {"role": "model", "parts": [part]}, "finishReason": "STOP"}]}
        return [reply] if streamed else reply


def drive(spec: Json) -> Session:
    model = Model(spec["calls"])
    settings = Path(spec["home"], ".gemini/settings.json")
    settings.parent.mkdir(exist_ok=True)
    own = {"security": {"auth": {"selectedType": "gemini-api-key"}}, "privacy": {"usageStatisticsEnabled": False}}
    settings.write_text(json.dumps((json.loads(settings.read_text()) if settings.exists() else {}) | own))
    env = {"GEMINI_API_KEY": "dummy", "GOOGLE_GEMINI_BASE_URL": mock_client.serve(model.answer),
           "GEMINI_CLI_TRUST_WORKSPACE": "true", "GEMINI_CLI_NO_RELAUNCH": "true"}
    arguments = ["--model", "gemini-2.5-pro", "--approval-mode", "yolo", "--prompt", "Run the calls."]
    with mock_client.client(spec, arguments, env) as process:
        shown = process.communicate("")[0]
    if not model.requests:
        raise RuntimeError(f"the client never reached the model:\n{shown}")
    results = model.results + [None] * (len(model.calls) - len(model.results))
    return Session([Outcome(False, text) for text in results], json.dumps(model.requests), shown)


if __name__ == "__main__":
    mock_client.inside_namespace(drive)
