"""Serves moto on a free loopback port until stdin closes."""

import gc
import logging
import sys
from threading import Thread

import moto_eks
import moto_functions
import moto_gaps
import moto_redis
import moto_tasks
from flask import Flask
from moto import backends
from moto.backends import SERVICE_NAMES
from moto.moto_server.werkzeug_app import (
    DomainDispatcherApplication,
    MotoRequestHandler,
    create_backend_app,
)
from werkzeug.serving import make_server


def create_app(service: SERVICE_NAMES) -> Flask:
    app = create_backend_app(service)
    if service == "eks":
        app.before_request(moto_eks.answer)
    return app


def main() -> None:
    # moto loads a large model for each service, which Python would search for garbage again and again.
    gc.set_threshold(100_000)
    moto_redis.fill()
    moto_tasks.fill()
    moto_gaps.fill()
    moto_functions.fill()
    # moto would list its own folder for each request, which is over a third of a read's time.
    modules = frozenset(backends.list_of_moto_modules())
    vars(backends)["list_of_moto_modules"] = lambda: modules
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    apps = DomainDispatcherApplication(create_app)
    server = make_server(
        "127.0.0.1", 0, apps, threaded=True, request_handler=MotoRequestHandler
    )
    Thread(target=server.serve_forever, daemon=True).start()
    print(f"moto listens on port {server.port}", flush=True)
    sys.stdin.read()


if __name__ == "__main__":
    main()
