"""Steps that call the server, stand in for it, or check what the page sent it."""

import asyncio
import json
import mimetypes
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self
from urllib.parse import parse_qsl

from pydantic import Field, model_validator

from ..browser.session.features import SessionFeature
from ..core.addresses import WrittenCall, WrittenCallPattern, absolute
from ..core.codes import Code
from ..core.diagnostics import Problem
from ..core.fields import Duration, ExistingFile, Headers, Json, Mistake, VariableName, Words
from ..core.text import duration, listing
from .base import Step, step
from .json_data import JsonSubset, as_text, difference, pick, texts_in
from .rehearsal import Rehearsal
from .scene import Scene

if TYPE_CHECKING:
    from playwright.async_api import Route

    from ..browser.session.traffic import Sent

Status = Annotated[int, Field(ge=100, le=599)]


def _at_most_one(written: Step, **keys: str) -> None:
    given = [key for key, name in keys.items() if name in written.model_fields_set]
    if len(given) > 1:
        raise Mistake(f"{listing(given)} cannot be used together", "keep one of them", given[1])


@step
class Request(Step):
    """Call the server directly, with the browser's cookies. Use it to prepare or check data.

    Example:
        - request: POST /api/tasks
          json: {title: Buy milk}
          status: 201
          save: {task: id}
    """

    request: WrittenCall
    """The method and the address."""
    json_body: Json = Field(None, alias="json")
    """A JSON body."""
    form: dict[str, str] | None = None
    """A body of form fields."""
    headers: Headers = {}
    """Headers to send. They do not follow a redirect to another origin."""
    status: Status | None = None
    """The status that it must answer with. By default, any 2xx."""
    see_json: JsonSubset = None
    """What the answer's JSON must hold. It may hold more."""
    save: dict[VariableName, Words] = {}
    """Variables to keep, each with its path in the answer's JSON, such as tasks.0.id."""

    @model_validator(mode="after")
    def _has_one_body(self) -> Self:
        _at_most_one(self, json="json_body", form="form")
        return self

    @classmethod
    def saves(cls, written: dict[str, Any]) -> list[str]:
        return list(written.get("save", {}))

    def rehearse(self, rehearsal: Rehearsal) -> None:
        rehearsal.visit(self.request.address)

    async def perform(self, scene: Scene) -> None:
        from ..browser.session.api_requests import call_server

        for text in texts_in([self.json_body, self.form, self.headers]):
            scene.run.redactor.add_typed(text)
        url = absolute(self.request.address, scene.run.base_url)
        body = json.dumps(self.json_body) if "json_body" in self.model_fields_set else self.form
        follow = not (self.status and 300 <= self.status < 400)
        status, answer = await call_server(scene.session, self.request.method, url, self.headers, body, follow)
        if not (status == self.status if self.status else 200 <= status < 300):
            raise Problem(
                Code.UNMET,
                f"{self.request} answered with HTTP {status}",
                expected=f"HTTP {self.status or '2xx'}",
                actual=f"HTTP {status}",
                hint=None if self.status else f"if that is right, add status: {status}",
            )
        if self.save or "see_json" in self.model_fields_set:
            self._use_answer(scene, answer)

    def _use_answer(self, scene: Scene, answer: bytes) -> None:
        try:
            data = json.loads(answer)
        except (ValueError, RecursionError):
            raise Problem(Code.UNMET, f"the answer to {self.request} is not JSON") from None
        if "see_json" in self.model_fields_set and (found := difference(self.see_json, data)):
            raise Problem(Code.UNMET, f"the answer to {self.request} does not hold what see_json says", actual=found)
        for name, path in self.save.items():
            try:
                scene.run.saved[name] = as_text(pick(data, path))
            except LookupError:
                raise Problem(Code.UNMET, f"the answer to {self.request} has nothing at {path}") from None


@step
class Mock(Step):
    """From now on, answer the page's requests in the server's place. A later mock beats an earlier one. In
    Chromium, it also answers an address that the server redirects to; in other browsers, that ends the run.

    Example:
        - mock: GET /api/prices/*
          json: {price: 12}
          delay: 500ms
    """

    is_check: ClassVar[bool] = False
    mock: WrittenCallPattern
    """The method and the address. A * stands for any text."""
    status: Status = 200
    """The status to answer with."""
    json_body: Json = Field(None, alias="json")
    """A JSON answer."""
    body: str = ""
    """A text answer."""
    file: ExistingFile | None = None
    """A file to answer with."""
    headers: Headers = {}
    """Headers to answer with."""
    delay: Duration | None = None
    """How long to wait before answering."""
    fail: bool = False
    """With true, the request fails as if the network were down."""
    times: int | None = Field(None, ge=1)
    """How many requests to answer. Later ones go on to the server."""

    @model_validator(mode="after")
    def _has_one_answer(self) -> Self:
        _at_most_one(self, json="json_body", body="body", file="file", **({"fail": "fail"} if self.fail else {}))
        return self

    async def perform(self, scene: Scene) -> None:
        from playwright.async_api import Error

        from ..browser.backends.interface import MockAnswer, RedirectMock

        answered, errors = 0, scene.session.errors
        kind, content = self._content()
        headers = {"content-type": kind, **{name.lower(): value for name, value in self.headers.items()}}

        def fits(method: str, url: str) -> bool:
            return answered != self.times and self.mock.matches(method, url, scene.run.base_url)

        async def takes(method: str, url: str, excuse_failure: Callable[[], None]) -> bool:
            nonlocal answered
            if not fits(method, url):
                return False
            answered += 1
            if self.fail or self.status >= 400:
                excuse_failure()
            await asyncio.sleep(self.delay or 0)
            return True

        async def answer(route: "Route") -> None:
            request = route.request
            with suppress(Error):  # The page may have left before the answer.
                if not await takes(request.method, request.url, lambda: errors.expect_to_fail(request)):
                    await route.fallback()
                elif self.fail:
                    await route.abort("connectionfailed")
                else:
                    await route.fulfill(status=self.status, headers=headers, body=content)

        async def answer_redirect(method: str, url: str) -> MockAnswer | None:
            status = None if self.fail else self.status
            is_taken = await takes(method, url, lambda: errors.expect_redirect_to_fail(url, status))
            return MockAnswer(status, headers, content) if is_taken else None

        await scene.session.context.route("**/*", answer)
        redirects = RedirectMock(self.mock.url.plain_part(), answer_redirect, fits, scene.clock.fail)
        await scene.session.backend.mock_redirects(redirects)

    def _content(self) -> tuple[str, bytes]:
        if self.file:
            return mimetypes.guess_type(self.file)[0] or "application/octet-stream", self.file.read_bytes()
        if "json_body" in self.model_fields_set:
            return "application/json", json.dumps(self.json_body).encode()
        return f"text/{'html' if self.body.lstrip().startswith('<') else 'plain'}; charset=utf-8", self.body.encode()


@step
class SeeRequest(Step):
    """Check that the page sent a request. One request satisfies one step.

    Example:
        - see_request: POST /api/tasks
          json: {title: Buy milk}
          status: 201
    """

    see_request: WrittenCallPattern
    """The method and the address. A * stands for any text."""
    json_body: JsonSubset = Field(None, alias="json")
    """What its JSON or form body must hold. It may hold more."""
    status: Status | None = None
    """The status that it was answered with."""

    @classmethod
    def needs(cls, written: dict[str, Any]) -> list[SessionFeature]:
        return ["all_requests", "request_bodies"] if "json" in written else ["all_requests"]

    async def perform(self, scene: Scene) -> None:
        traffic, looked_at = scene.session.traffic, 0
        fitting: list[Sent] = []

        def candidates() -> list["Sent"]:
            nonlocal looked_at
            for sent in traffic.sent_after(looked_at):
                if self.see_request.matches(sent.request.method, sent.request.url, scene.run.base_url):
                    fitting.append(sent)
            looked_at = traffic.sent_count
            return fitting

        found = await scene.clock.until(
            lambda: next((sent for sent in candidates() if not self._mismatch(scene, sent)), None)
        )
        if found:
            found.claimed = True
            found.is_expected |= self.status is not None
            return
        reasons = [self._mismatch(scene, sent) for sent in sorted(candidates(), key=lambda sent: not sent.claimed)]
        calls = [
            sent.request
            for sent in scene.session.traffic.sent
            if sent.request.resource_type in ("fetch", "xhr", "document")
        ]
        latest = "\n".join(scene.run.redactor.text(f"{call.method} {call.url[:4000]}")[:200] for call in calls[-5:])
        raise Problem(
            Code.UNMET,
            f"this request is not among the page's last {len(traffic.sent):,}, and no more are kept"
            if len(traffic.sent) == traffic.sent.maxlen
            else f"the page did not send this request in {duration(scene.clock.step_seconds)}",
            expected=str(self.see_request),
            actual=f"it sent one, but {reasons[-1]}"
            if reasons
            else f"its last requests were:\n{latest}"
            if latest
            else "no requests",
        )

    def _mismatch(self, scene: Scene, sent: "Sent") -> str | None:
        if sent.claimed:
            return "an earlier step has counted it"
        if sent.failure in ("csp", "mixed-content"):
            return "the browser did not let it out"
        if "json_body" in self.model_fields_set:
            body = scene.session.request_body(sent)
            if not body:
                return "it had no body, or none that the browser could still show"
            try:
                data = json.loads(body)
            except (ValueError, RecursionError):
                data = dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))
            if found := difference(self.json_body, data):
                return f"in its body, {found}"
        if self.status and sent.status != self.status:
            return f"it was answered with HTTP {sent.status}" if sent.status else "it got no answer"
        return None
