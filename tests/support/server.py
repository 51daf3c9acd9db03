"""An OpenAI-compatible server on loopback, whose replies a test scripts."""

import json
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from clinsim import offered_actions

DIFFERENTIAL = [{"diagnosis": "pneumonia", "reason": "cough"}]
# One action of each stage that closes it, and before it, where a stage has one, a request.
ACTIONS = {
    "triage": {"acuity": 2},
    "list_medicines": {},
    "summarize": {"summary": "An adult with a complaint."},
    "order": {"tests": ["cbc", "trop"]},
    "conclude": {"differential": DIFFERENTIAL},
    "give": {"drugs": [{"name": "ceftriaxone", "dose": 1, "unit": "g", "route": "IV"}]},
    "plan": {"plan": "Antibiotics."},
    "disposition": {"disposition": "admit", "working_diagnosis": "pneumonia", "reason": "ill", "follow_up": None},
    "diagnose": {"name": "pneumonia", "code": "J18.9"},
}
STEPS = len(ACTIONS)


@dataclass
class Response:
    body: object = ""
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0
    drop: bool = False
    trickle: bool = False


def schema_of(request):
    if "response_format" in request:
        return request["response_format"]["json_schema"]["schema"]
    _, found, schema = request["messages"][-1]["content"].rpartition("fits this schema: ")
    return json.loads(schema) if found else None


def next_action(request):
    """The first scripted action that is on offer and not yet in the conversation, as JSON."""
    offered = offered_actions(schema_of(request) or {})
    if not offered:
        return "Some advice."
    said = " ".join(message["content"] or "" for message in request["messages"] if message["role"] == "assistant")
    fitting = [kind for kind in ACTIONS if kind in offered]
    kind = next((kind for kind in fitting if f'"type": "{kind}"' not in said), fitting[-1])
    return json.dumps({"thought": "Routine.", "action": {"type": kind, **ACTIONS[kind]}})


def prompt_tokens(request):
    return sum(len(message["content"] or "") for message in request["messages"]) // 4


def completion(request, content=..., finish="stop", usage=..., **message):
    content = next_action(request) if content is ... else content
    body = {
        "choices": [
            {"index": 0, "finish_reason": finish, "message": {"role": "assistant", "content": content, **message}}
        ]
    }
    if usage is ...:
        details = {"cached_tokens": 7}
        usage = {"prompt_tokens": prompt_tokens(request), "completion_tokens": 20, "prompt_tokens_details": details}
    return Response({**body, "usage": usage} if usage else body)


def refusal(status, message, headers=None, **fields):
    return Response({"error": {"message": message, **fields}}, status, headers or {})


class ScriptedServer:
    """`script(request, number)` returns a Response, or None for a good reply. Requests count from 1."""

    def __init__(self):
        self.script = lambda request, number: None
        self.requests, self.headers, self.paths, self.times = [], [], [], []
        self.most_at_once = self._at_once = 0
        self._lock, self._closing = threading.Lock(), threading.Event()
        outer = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_POST(self):
                outer._serve(self)

            do_GET = do_PATCH = do_POST  # noqa: N815

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 128

            def handle_error(self, *_):
                pass

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.settings = {"model": "scripted", "base_url": self.url}
        self.flags = ["--model", "scripted", "--base-url", self.url]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._closing.set()
        self._server.shutdown()
        self._server.server_close()

    def _serve(self, handler):
        content = handler.rfile.read(int(handler.headers.get("content-length", 0)))
        is_chat = handler.path.split("?")[0].endswith("/chat/completions")
        request = json.loads(content) if is_chat else None
        with self._lock:
            self.paths.append(handler.path)
            if is_chat:
                self.requests.append(request)
                self.headers.append({name.lower(): value for name, value in handler.headers.items()})
                self.times.append(time.monotonic())
            number = len(self.requests)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        response = (self.script(request, number) or completion(request)) if is_chat else Response({})
        self._closing.wait(response.delay)
        with self._lock:
            self._at_once -= 1
        if response.drop:
            handler.close_connection = True
            return
        body = (response.body if isinstance(response.body, str) else json.dumps(response.body)).encode()
        handler.send_response(response.status)
        for name, value in {
            "content-type": "application/json",
            "content-length": len(body),
            **response.headers,
        }.items():
            handler.send_header(name, value)
        handler.end_headers()
        while response.trickle and body and not self._closing.wait(0.1):
            handler.wfile.write(body[:1])
            body = body[1:]
        handler.wfile.write(body)
