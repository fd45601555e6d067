"""A bare Flask echo under the service's own gunicorn settings: python -m benchmarks.echo PORT WORKERS."""

import sys

from flask import Flask, request

from service import server


def make_app():
    app = Flask("echo")
    app.add_url_rule("/<path:_>", "echo", lambda _: request.get_json(force=True), methods=["POST"])
    app.add_url_rule("/healthz", "healthz", lambda: {})
    return app


if __name__ == "__main__":
    server.run(make_app, f"127.0.0.1:{sys.argv[1]}", int(sys.argv[2]), "info", on_exit=lambda: None)
