"""Below HTTP clients: raw requests, and a relay that can fail as a network does."""

import json
import socket
import threading
from contextlib import contextmanager, suppress
from http.client import HTTPResponse

from tests.servers import Reply


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def read_reply(client):
    reply = HTTPResponse(client)
    reply.begin()
    return Reply(reply.status, json.loads(reply.read()), reply.headers)


def send_raw(server, request):
    """Send these bytes and no more."""
    with connect(server) as client:
        client.sendall(request)
        client.shutdown(socket.SHUT_WR)
        return read_reply(client)


def problem_name(reply):
    assert reply.headers["Content-Type"] == "application/problem+json"
    assert reply.body["status"] == reply.status
    assert reply.body["detail"]
    assert reply.headers["X-Request-Id"]
    return reply.body["type"].removeprefix("urn:deckodds:problem:")


class Relay:
    """Passes TCP to a server that the tests share, so that one test can lose that server."""

    def __init__(self, listener, target):
        self.port = listener.getsockname()[1]
        self._listener, self._target = listener, target
        self._sockets = []
        self._down = False
        self._flowing = threading.Event()
        self._flowing.set()

    def cut(self):
        """As if the server had stopped: every connection, old or new, is closed."""
        self._down = True
        while self._sockets:
            _close(self._sockets.pop())

    def hang(self):
        """As if it were frozen: connections stay open, and nothing comes back."""
        self._flowing.clear()

    def mend(self):
        self._down = False
        self._flowing.set()

    def accept_all(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                if self._down:
                    client.close()
                    continue
                server = socket.create_connection(self._target)
                self._sockets += [client, server]
                for ends in ((client, server), (server, client)):
                    threading.Thread(target=self._copy, args=ends, daemon=True).start()

    def _copy(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self._flowing.wait()
                sink.sendall(data)
        _close(sink)


def _close(end):
    with suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)  # close alone would not wake a thread that is reading
    end.close()


@contextmanager
def relay_to(host, port):
    listener = socket.create_server(("127.0.0.1", 0))
    relay = Relay(listener, (host, port))
    threading.Thread(target=relay.accept_all, daemon=True).start()
    try:
        yield relay
    finally:
        _close(listener)
        relay.mend()
        relay.cut()
