"""The routes: the front end's files, pictures of kept runs, the calls of `api.py`, and one socket."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from pydantic import ValidationError, validate_call
from pydantic.alias_generators import to_camel
from pydantic_core import to_json
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from ..core.diagnostics import InvalidInput, Problem
from ..core.text import clip
from ..report.html import TEMPLATES
from .api import Api
from .guard import Guard, StudioAddress
from .protocol import Gesture, Refused
from .runner import Runner

_BUNDLES = Path(__file__).with_name("bundles")
_ASSETS = {
    "": Path(__file__).with_name("index.html"),
    **{name: _BUNDLES / name for name in ("studio.js", "studio.css")},
    # A capture looks the same here as in the HTML report.
    **{name: TEMPLATES / name for name in ("base.css", "captures.css")},
}
_SECONDS_BETWEEN_UPDATES = 1 / 30


def make_app(api: Api, address: StudioAddress) -> ASGIApp:
    calls = {to_camel(name): validate_call(getattr(api, name)) for name in vars(Api) if not name.startswith("_")}

    async def asset(request: Request) -> Response:
        if path := _ASSETS.get(request.path_params["name"]):
            return FileResponse(path)
        return RedirectResponse(f"/{address.token}/#/not-found")

    async def picture(request: Request) -> Response:
        path = api.kept.picture(request.path_params["name"])
        return FileResponse(path) if path else Response(status_code=HTTPStatus.NOT_FOUND)

    async def call(request: Request) -> Response:
        status, name = HTTPStatus.CONFLICT, request.path_params["name"]
        try:
            if name not in calls or not isinstance(arguments := await request.json(), dict):
                raise ValueError(name)
            return Response(to_json(await calls[name](**arguments)), media_type="application/json")
        except Refused as refused:
            said = str(refused)
        except InvalidInput as invalid:
            said = " ".join(_sentences(each.message, each.hint) for each in invalid.diagnostics[:3])
        except Problem as problem:
            said = _sentences(problem.message, problem.hint)
        except OSError as error:
            said = f"{error.filename or 'A file'} cannot be used: {error.strerror}."
        except ValueError:
            status, said = HTTPStatus.BAD_REQUEST, "The studio did not understand this. Reload the page."
        except Exception as error:
            status = HTTPStatus.INTERNAL_SERVER_ERROR
            said = f"The studio itself failed ({type(error).__name__}). Please report this, with what you did."
        return Response(
            to_json({"refusal": clip(api.project.redactor.text(said), 1000)}), status, media_type="application/json"
        )

    async def socket(websocket: WebSocket) -> None:
        await websocket.accept()
        sending = asyncio.create_task(_send_updates(websocket, api.runner))
        try:
            async for message in websocket.iter_text():
                with suppress(ValidationError):
                    api.runner.take(Gesture.model_validate_json(message))
        finally:
            sending.cancel()

    routes = [
        Route("/api/{name}", call, methods=["POST"]),
        Route("/picture/{name:path}", picture),
        WebSocketRoute("/socket", socket),
        Route("/{name:path}", asset),
    ]
    return Guard(Starlette(routes=[Mount(f"/{address.token}", routes=routes)]), address)


async def _send_updates(websocket: WebSocket, runner: Runner) -> None:
    """The state as text and the live page as JPEG. A slow reader skips to the newest of each."""
    sent_state, sent_frame = "", None
    with suppress(WebSocketDisconnect, RuntimeError), runner.subscription() as changed:
        while True:
            changed.clear()
            if (state := runner.state().model_dump_json()) != sent_state:
                await websocket.send_text(sent_state := state)
            if (frame := runner.frame) and frame is not sent_frame:
                await websocket.send_bytes(sent_frame := frame)
            await asyncio.sleep(_SECONDS_BETWEEN_UPDATES)
            await changed.wait()


def _sentences(*parts: str | None) -> str:
    return " ".join(f"{part[0].upper()}{part[1:].rstrip('.')}." for part in parts if part)
