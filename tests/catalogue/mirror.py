"""A server on the loopback that stands in for all five sources."""

import gzip
import json
import re
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.catalogue.made_up import FILES, POKEMON

PATHS = {"MTG": "/bulk-data", "YUGIOH": "/ygo", "POKEMON": "/v2", "HEARTHSTONE": "/hs", "LORCANA": "/lorcana"}
LARGEST_PAGE = 5


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append((self.path, time.monotonic(), self.headers))
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = self.path.partition("?")[0]
        with suppress(ConnectionError):
            if faults := self.server.faults.get(path):
                faults.pop(0)(self)
            elif not self.headers["User-Agent"].startswith("deckodds/") or not self.headers["Accept"]:
                self.reply(status=400)
            elif path == "/v2/graphql" and b"filters:" not in body:  # as TCGdex's own server does
                self.reply({"errors": [{"message": "value.indexOf is not a function"}], "data": {"cards": None}})
            elif path == "/v2/graphql":
                page = int(re.search(r"page: (\d+)", json.loads(body)["query"])[1])
                self.reply({"data": {"cards": POKEMON["cards"][(page - 1) * LARGEST_PAGE : page * LARGEST_PAGE]}})
            else:
                self.reply(self.server.files.get(path, b""), 200 if path in self.server.files else 404)

    do_POST = do_GET

    def reply(self, body=b"", status=200, **headers):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in ({"Content_Length": len(data)} | headers).items():
            self.send_header(name.replace("_", "-"), value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


@contextmanager
def mirror():
    """Its `faults` map a path to functions of the handler, each of which answers one request."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.requests, server.faults = f"http://127.0.0.1:{server.server_port}", [], {}
        kinds = ("default_cards", "oracle_cards")
        server.files = {
            "/bulk-data": {"data": [{"type": kind, "jsonl_download_uri": f"{server.url}/{kind}"} for kind in kinds]},
            "/default_cards": gzip.compress(FILES["mtg"]),
            "/ygo": FILES["yugioh"],
            "/hs": FILES["hearthstone"],
            "/lorcana": FILES["lorcana"],
        } | {f"/v2/en/sets/{one['id']}": one | {"cards": []} for one in POKEMON["sets"]}
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
