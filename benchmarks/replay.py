"""A loopback server that notes the product's own prompts, and replays the answers given to them.

In its folder it writes `prompts.jsonl`, with the prompts that have no answer yet, and a file for
each set of instructions. Whoever answers adds lines of `{"id": …, "answer": …}` to `answers.jsonl`.
"""

import json
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any


class Replay(HTTPServer):
    def __init__(self, answers: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        lines = answers.read_text("utf-8").splitlines() if answers.exists() else []
        self._answers = {row["id"]: row["answer"] for row in map(json.loads, filter(None, lines))}
        self._by_text = {key.partition("-")[0]: answer for key, answer in self._answers.items()}
        self._instructions: dict[str, str] = {}
        self.unanswered: dict[str, dict[str, object]] = {}
        self.replayed = 0
        self.outdated = 0
        """Answers to the same text, which were given with other instructions or other items."""

    @property
    def settings(self) -> dict[str, object]:
        url = f"http://127.0.0.1:{self.server_port}/v1"
        return {"url": url, "name": "replay", "roles": ["planer"], "attempts": 1}

    def answer(self, asked: dict[str, Any]) -> object:
        system, data = (message["content"] for message in asked["messages"][:2])
        shape, shown = asked["response_format"]["json_schema"], json.loads(data)
        text = _digest(json.dumps(shown["texts"]))
        key = f"{text}-{_digest(system + data)[:3]}"
        self.replayed += text in self._by_text
        if key in self._answers:
            return self._answers[key]
        self.outdated += text in self._by_text
        name = f"{shape['name']}.txt"
        self._instructions[name] = f"{system}\n\nThe schema:\n{json.dumps(shape['schema'])}\n"
        self.unanswered[key] = {"id": key, "instructions": name, "data": shown}
        return self._by_text.get(text, {})

    def write_prompts(self, folder: Path) -> None:
        for name, words in self._instructions.items():
            (folder / name).write_text(words, "utf-8")
        lines = (json.dumps(one, ensure_ascii=False) + "\n" for one in self.unanswered.values())
        (folder / "prompts.jsonl").write_text("".join(lines), "utf-8")


class _Handler(BaseHTTPRequestHandler):
    server: Replay

    def do_POST(self) -> None:
        asked = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        message = {"role": "assistant", "content": json.dumps(self.server.answer(asked))}
        choice = {"index": 0, "message": message, "finish_reason": "stop"}
        head = {"id": "replay", "object": "chat.completion", "created": 0, "model": "replay"}
        body = json.dumps({**head, "choices": [choice]}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_: object, **__: object) -> None:
        """Nothing is logged."""


def _digest(words: str) -> str:
    return sha256(words.encode()).hexdigest()[:6]


@contextmanager
def replaying(answers: Path) -> Iterator[Replay]:
    with Replay(answers) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
