"""Loopback stand-ins for OpenReview and arXiv, with faults that a test can queue."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, quote, unquote, urlsplit

VENUE = "Example.org/2026/Conference"
USERNAME = "analyst@example.org"
PASSWORD = "correct-horse-battery"


@dataclass
class Request:
    path: str
    query: dict
    token: str
    body: dict
    at: float = field(default_factory=time.monotonic)


@dataclass
class Reply:
    body: bytes = b""
    status: int = 200
    headers: dict = field(default_factory=dict)
    delivery: str = "whole"


def json_reply(payload, status=200):
    return Reply(json.dumps(payload).encode(), status)


# A fault takes the reply that was due, and returns the one to send.
def status(code, body=b"<html>Sorry</html>", **headers):
    return lambda _: Reply(body, code, {name.replace("_", "-"): value for name, value in headers.items()})


def delivered(delivery):
    return lambda reply: Reply(reply.body, delivery=delivery)


def fine(reply):
    return reply


def cut_off(reply):
    """Half a page, with a Content-Length that agrees, so that only parsing shows the damage."""
    return Reply(reply.body[: len(reply.body) // 2])


dropped, stalled, broken_off, trickling = map(delivered, ["dropped", "stalled", "broken off", "trickling"])


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        url = urlsplit(self.path)
        body = json.loads(self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}")
        token = self.headers.get("Authorization", "").removeprefix("Bearer ")
        reply = self.server.service.receive(Request(url.path, dict(parse_qsl(url.query)), token, body))
        with suppress(ConnectionError):
            self._send(reply)

    do_POST = do_GET

    def _send(self, reply):
        if reply.delivery == "dropped":
            return
        self.send_response(reply.status)
        for name, value in (reply.headers | {"Content-Length": len(reply.body)}).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(reply.body if reply.delivery == "whole" else reply.body[:10])
        closed = self.server.service.closed
        if reply.delivery == "stalled":
            closed.wait()
        while reply.delivery == "trickling" and not closed.wait(0.05):
            self.wfile.write(b" ")

    def log_message(self, *_):
        pass


class Service:
    """Answers everything with an empty object, as a webhook might."""

    faulty_path = "/"

    def __init__(self):
        self.requests = []
        self.faults = []
        self.closed = threading.Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.service = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    def receive(self, request):
        self.requests.append(request)
        fault = self.faults.pop(0) if self.faults and request.path.startswith(self.faulty_path) else fine
        return fault(self.answer(request))

    def answer(self, request):
        return json_reply({})

    def asked(self, path):
        return [request for request in self.requests if request.path == path]


def abstract(number, gain=5):
    return f"We study problem p{number} with a new sampler. It improves accuracy by {gain}% on held-out tasks."


def v2_note(number, state="", venue="Example 2026 Poster", gain=5, invitation="Submission"):
    content = {
        "title": f"Paper p{number}",
        "abstract": abstract(number, gain),
        "authors": ["Ada Example"],
        "venue": venue,
        "venueid": VENUE + state,
    }
    return {
        "id": f"note{number:06d}",
        "forum": f"note{number:06d}",
        "invitations": [f"{VENUE}/-/{invitation}"],
        "readers": ["everyone"],
        "tmdate": 1_780_000_000_000 + gain,
        "content": {name: {"value": value} for name, value in content.items()},
    }


def v1_note(number, decision=None, invitation="Blind_Submission", decided_in="Decision", field="decision"):
    review = {"invitation": f"{VENUE}/Paper{number}/-/Official_Review", "content": {"recommendation": "accept"}}
    verdict = {"invitation": f"{VENUE}/Paper{number}/-/{decided_in}", "content": {field: decision}}
    return {
        "id": f"note{number:06d}",
        "forum": f"note{number:06d}",
        "invitation": f"{VENUE}/-/{invitation}",
        "tmdate": 1_600_000_000_000,
        "content": {"title": f"Paper p{number}", "abstract": abstract(number), "venueid": VENUE},
        "details": {"directReplies": [review, verdict] if decision else [review]},
    }


class OpenReview(Service):
    faulty_path = "/notes"

    def __init__(self):
        super().__init__()
        self.notes = []
        self.group = {"id": VENUE, "domain": VENUE}
        self.count = len
        self.admits_guests = False
        self.asks_second_factor = False
        self.tokens = set()

    def expire_tokens(self, reply):
        """A fault: this reply is the last that the current token gets."""
        self.tokens.clear()
        return reply

    def answer(self, request):
        if request.path == "/login":
            return self._log_in(request.body)
        if request.path == "/groups" and self.group:
            return json_reply({"groups": [self.group]})
        if request.path != "/notes":
            return json_reply({"name": "NotFoundError"}, 404)
        if request.token not in self.tokens and not self.admits_guests:
            return json_reply({"name": "ChallengeRequiredError", "details": {"challengeUrl": f"{self.url}/check"}}, 403)
        return self._list(request.query)

    def _log_in(self, body):
        if (body["id"], body["password"]) != (USERNAME, PASSWORD):
            return json_reply({"name": "Error", "message": f"Invalid login {body}"}, 400)
        if self.asks_second_factor:
            return json_reply({"mfaPending": True})
        self.tokens.add(token := f"secret-token-{len(self.requests)}")
        return json_reply({"token": token})

    def _list(self, query):
        def matches(note):
            if "invitation" in query:
                return query["invitation"] in note.get("invitations", [note.get("invitation")])
            return note["content"]["venueid"] in (query["content.venueid"], {"value": query["content.venueid"]})

        found = sorted(filter(matches, self.notes), key=lambda note: note["id"])
        page = [note for note in found if note["id"] > query.get("after", "")][: min(1000, int(query["limit"]))]
        if query.get("details") != "directReplies":
            page = [{name: value for name, value in note.items() if name != "details"} for note in page]
        return json_reply({"notes": page} | ({"count": self.count(found)} if "count" in query and self.count else {}))


class Arxiv(Service):
    def __init__(self):
        super().__init__()
        self.today = "2026-09-10"
        self.records = {}
        self.page_size = 4
        self.oldest_first = True

    def put(self, number, day, gain=5):
        """Add or revise a paper; a gain of None deletes it."""
        self.records[number] = (day, gain)

    def error(self, code):
        return lambda _: self._envelope(f'<error code="{code}">The server says no.</error>')

    def answer(self, request):
        query = request.query
        if request.path != "/oai":
            return Reply(status=404)
        if query.keys() == {"verb", "resumptionToken"}:
            start, skip = unquote(query["resumptionToken"]).split("&skip=")
        elif "resumptionToken" not in query and query["metadataPrefix"] == "arXiv":
            start, skip = query.get("from", ""), 0
        else:
            return self.error("badArgument")(None)
        found = [(day, number) for number, (day, _) in self.records.items() if day >= start]
        if not found:
            return self.error("noRecordsMatch")(None)
        end = int(skip) + self.page_size
        page = sorted(found, reverse=not self.oldest_first)[int(skip) : end]
        token = quote(f"{start}&skip={end}") if end < len(found) else ""
        records = "\n".join(self._record(number) for _, number in page)
        return self._envelope(f"<ListRecords>{records}<resumptionToken>{token}</resumptionToken></ListRecords>")

    def _record(self, number):
        day, gain = self.records[number]
        header = f"<identifier>oai:arXiv.org:2609.{number:05d}</identifier><datestamp>{day}</datestamp>"
        if gain is None:
            return f'<record><header status="deleted">{header}</header></record>'
        return (
            f'<record><header>{header}</header><metadata><arXiv xmlns="http://arxiv.org/OAI/arXiv/">'
            f"<id>2609.{number:05d}</id><created>2026-09-01</created><title>Paper p{number} &amp; café</title>"
            "<authors><author><keyname>Example</keyname><forenames>Ada</forenames></author></authors>"
            f"<categories>cs.AI</categories><abstract>{abstract(number, gain)}</abstract></arXiv></metadata></record>"
        )

    def _envelope(self, content):
        return Reply(
            '<?xml version="1.0" encoding="UTF-8"?>\n<OAI-PMH xmlns="http://www.openarchives.org/OAI/2.0/">'
            f"<responseDate>{self.today}T05:00:00Z</responseDate>{content}</OAI-PMH>".encode()
        )
