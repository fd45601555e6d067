"""The commands that run and describe the service."""

import os
import shutil
import socket
import sys
import tempfile
from functools import partial

from service.cli.common import Arguments, where
from service.settings import SettingError, Settings
from service.store.migrate import migrate


def serve(arguments: Arguments, settings: Settings) -> None:
    """Migrate the database, then serve."""
    _check_address(arguments.host, arguments.port)
    migrate(settings.database_url)
    address = f"[{arguments.host}]:{arguments.port}" if ":" in arguments.host else f"{arguments.host}:{arguments.port}"
    # To stdout, which leaves stderr to the JSON log.
    print(f"deckodds: serving http://{address} with the database {where(settings)}", flush=True)
    # prometheus_client reads this when it is imported, which is one reason for the late import below.
    metrics = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="deckodds-metrics-")
    from service import app, server  # the other commands also start sooner without it

    remove_metrics = partial(shutil.rmtree, metrics, ignore_errors=True)
    server.run(partial(app.create_app, settings), address, arguments.workers, settings.log_level, remove_metrics)


def _check_address(host: str, port: int) -> None:
    try:
        socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET).close()
    except OSError as error:
        raise SettingError(f"cannot listen on {host}:{port}; try another --host or --port. {error.strerror}") from None


def openapi(arguments: Arguments, settings: Settings) -> None:
    """Print the OpenAPI document."""
    import service.app  # noqa: F401  (importing the routes declares them)
    from service.api.openapi import openapi_yaml

    sys.stdout.buffer.write(openapi_yaml().encode())
