"""Speaks the OpenAI-compatible chat API. Importing this needs the `judge` extra."""

import asyncio
import base64
from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError

from ..core.addresses import is_on_this_machine
from ..core.looks import Grade
from ..core.program import PROGRAM
from ..core.text import duration
from . import rubric
from .parts import parts_of
from .rubric import Unanswered, Unavailable
from .settings import Endpoint

RETRIES = 3
ANSWER_TOKENS = 1000
"""Enough for the form, and it stops a small model that repeats itself."""
THINKING_TOKENS = 16_000
"""For a model that thinks first, which counts against the same limit."""
_SENT_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-length", "content-type"}
_RAW_REPLY_HEADER = "x-stainless-raw-response"
"""The library reads this one back from the request, to know what to return."""
_ADVICE = {
    401: "check `key`",
    403: "check `key`",
    404: "check `model`, and `url`, which usually ends in /v1",
    429: "it is over its rate limit: lower `parallel`",
}


class _Token(BaseModel):
    token: str
    logprob: float
    top_logprobs: list["_Token"] = Field(default_factory=list)


class _Logprobs(BaseModel):
    content: list[_Token] | None = None


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None
    logprobs: _Logprobs | None = None


class _Completion(BaseModel):
    """The part of a reply that we use. The openai library does not check replies."""

    choices: list[_Choice] = Field(min_length=1)


class ModelClient:
    def __init__(self, endpoint: Endpoint, key: str | None) -> None:
        self._endpoint, self._key = endpoint, key
        self._tokens = ANSWER_TOKENS
        self._api = openai.AsyncOpenAI(
            base_url=endpoint.url,
            api_key=key or "none",
            max_retries=RETRIES,
            timeout=openai.Timeout(None, connect=10),
            # Pictures go to the server that the user named, and nowhere that it points to.
            http_client=openai.DefaultAsyncHttpxClient(
                follow_redirects=False,
                trust_env=not is_on_this_machine(endpoint.url),
                event_hooks={"request": [self._keep_own_headers]},
            ),
        )

    async def _keep_own_headers(self, request: Any) -> None:
        """The library adds headers from OPENAI_* variables, which are meant for OpenAI and not for this server."""
        for name in set(request.headers) - {*_SENT_HEADERS, _RAW_REPLY_HEADER}:
            del request.headers[name]
        request.headers["user-agent"] = PROGRAM
        request.headers["authorization"] = f"Bearer {self._key or 'none'}"

    async def close(self) -> None:
        await self._api.close()

    async def grade(self, image: bytes, expectation: str) -> list[Grade]:
        """Raises Unanswered, whatever went wrong. The timeout covers all questions, retries and pauses."""
        ask = self._ask_questions if self._endpoint.ask == "questions" else self._ask_form
        parts = await asyncio.to_thread(parts_of, image)
        try:
            async with asyncio.timeout(self._endpoint.timeout):
                return await ask(parts, expectation)
        except TimeoutError:
            advice = "if it is only slow, raise `timeout` or lower `parallel`"
            raise Unavailable(f"the model did not answer within {duration(self._endpoint.timeout)}; {advice}") from None
        except openai.APIStatusError as error:
            # The body is left out: servers quote the key and the request in it.
            taken = "pictures" if len(parts) == 1 else f"{len(parts)} pictures at once, the parts of this tall page"
            advice = _ADVICE.get(error.status_code, f"see its log, and check that the model takes {taken}")
            raise Unanswered(f"the model's server answered {error.status_code}; {advice}") from None
        except openai.OpenAIError:
            raise Unavailable(f"the model at {self._endpoint.url} could not be reached") from None
        except UnicodeError:
            raise Unanswered("the judge's key has characters that cannot be sent in a header") from None

    async def _ask_form(self, parts: list[bytes], expectation: str) -> list[Grade]:
        request, tokens = rubric.form(expectation), self._tokens
        choice = await self._fill_in(parts, request, tokens)
        if choice.finish_reason == "length" and tokens < THINKING_TOKENS and _has_only_thought(choice):
            self._tokens = THINKING_TOKENS
            choice = await self._fill_in(parts, request, THINKING_TOKENS)
        if choice.finish_reason == "length" and _has_only_thought(choice):
            raise Unanswered("the model used up its tokens on thinking, and gave no answer; use one that thinks less")
        if choice.finish_reason == "content_filter":
            raise Unanswered("the server's content filter held the model's answer back")
        if not choice.message.content:
            raise Unanswered("the model's answer was empty")
        return rubric.read_form(choice.message.content)

    async def _fill_in(self, parts: list[bytes], request: str, tokens: int) -> _Choice:
        shape = {
            "type": "json_schema",
            "json_schema": {"name": "grades", "strict": True, "schema": rubric.form_schema()},
        }
        try:
            return await self._say(parts, request, response_format=shape, temperature=0, max_tokens=tokens)
        except (openai.BadRequestError, openai.UnprocessableEntityError):
            # Each of those options is refused by some server, and the request's own words ask for the same.
            return await self._say(parts, request)

    async def _ask_questions(self, parts: list[bytes], expectation: str) -> list[Grade]:
        grades = []
        for dimension in rubric.CRITERIA:
            request = rubric.question(dimension, expectation)
            choice = await self._say(parts, request, logprobs=True, top_logprobs=10, temperature=0, max_tokens=1)
            if choice.finish_reason == "length" and _has_only_thought(choice):
                raise Unanswered(
                    "the model thinks before it answers, and `ask: questions` cannot wait; use `ask: form`"
                )
            if not (choice.logprobs and choice.logprobs.content):
                raise Unanswered("the server sent no `logprobs`, which `ask: questions` needs for its confidence")
            first = choice.logprobs.content[0]
            words = [(word.token, word.logprob) for word in first.top_logprobs or [first]]
            grades.append(rubric.read_chances(dimension, expectation, words))
        return grades

    async def _say(self, parts: list[bytes], request: str, **options: Any) -> _Choice:
        urls = [f"data:image/png;base64,{base64.b64encode(part).decode()}" for part in parts]
        pictures: list[Any] = [{"type": "image_url", "image_url": {"url": url}} for url in urls]
        reply = await self._api.chat.completions.with_raw_response.create(
            model=self._endpoint.model,
            messages=[
                {"role": "system", "content": rubric.RULES},
                {
                    "role": "user",
                    # The picture comes first, so that a server can reuse its work for the next question.
                    "content": [
                        *pictures,
                        {"type": "text", "text": request if len(parts) == 1 else f"{rubric.IN_PARTS}\n{request}"},
                    ],
                },
            ],
            **options,
        )
        try:
            return _Completion.model_validate_json(reply.content).choices[0]
        except ValidationError:
            raise Unanswered("the server's reply is not a chat completion; `url` usually ends in /v1") from None


def _has_only_thought(choice: _Choice) -> bool:
    """Servers keep a model's thinking out of the content, or put it first, inside <think>."""
    content = (choice.message.content or "").strip()
    return not content or content.startswith("<think>")
