"""The web server's life, inside the supervised process."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn

from ..engine.racing import Interruption
from .api import Api
from .app import make_app
from .guard import StudioAddress

_LARGEST_MESSAGE = 1024 * 1024
_SECONDS_FOR_OPEN_CALLS = 2


class _Server(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """Signals belong to the command, which first has to clean up after the open run."""
        yield


async def serve(api: Api, address: StudioAddress, listening: socket.socket, interruption: Interruption) -> None:
    """Until a signal. What is running then still does its cleanup steps, unless a second signal comes."""
    config = uvicorn.Config(
        make_app(api, address),
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=_LARGEST_MESSAGE,
        ws_per_message_deflate=False,
        proxy_headers=False,
        server_header=False,
        log_level="critical",  # Addresses hold the token.
        timeout_graceful_shutdown=_SECONDS_FOR_OPEN_CALLS,
    )
    server = _Server(config)
    serving = asyncio.create_task(server.serve([listening]))
    await interruption.first()
    server.should_exit = True
    await api.runner.shut_down(interruption)
    await serving
