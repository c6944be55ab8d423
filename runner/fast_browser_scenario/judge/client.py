"""Speaks the OpenAI-compatible chat API. Importing this needs the `judge` extra."""

import asyncio
import base64
from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError

from ..core.addresses import is_on_this_machine
from ..core.looks import Grade
from ..core.text import duration
from . import rubric
from .rubric import Unanswered, Unavailable
from .settings import Endpoint

RETRIES = 3
_LONGEST_ANSWER = 1000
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
    content: str


class _Choice(BaseModel):
    message: _Message
    logprobs: _Logprobs | None = None


class _Completion(BaseModel):
    """The part of a reply that we use. The openai library does not check replies."""

    choices: list[_Choice] = Field(min_length=1)


class ModelClient:
    def __init__(self, endpoint: Endpoint, key: str | None) -> None:
        self._endpoint = endpoint
        self._api = openai.AsyncOpenAI(
            base_url=endpoint.url,
            # Left empty, these are read from OPENAI_* variables and sent to whichever server `url` names.
            api_key=key or "none",
            default_headers=dict.fromkeys(["OpenAI-Organization", "OpenAI-Project"], openai.omit),  # type: ignore[arg-type]
            max_retries=RETRIES,
            timeout=openai.Timeout(None, connect=10),
            # Pictures go to the server that the user named, and nowhere that it points to.
            http_client=openai.DefaultAsyncHttpxClient(
                follow_redirects=False, trust_env=not is_on_this_machine(endpoint.url)
            ),
        )

    async def close(self) -> None:
        await self._api.close()

    async def grade(self, image: bytes, expectation: str) -> list[Grade]:
        """Raises Unanswered, whatever went wrong. The timeout covers all questions, retries and pauses."""
        ask = self._ask_questions if self._endpoint.ask == "questions" else self._ask_form
        try:
            async with asyncio.timeout(self._endpoint.timeout):
                return await ask(image, expectation)
        except TimeoutError:
            advice = "if it is only slow, raise `timeout` or lower `parallel`"
            raise Unavailable(f"the model did not answer within {duration(self._endpoint.timeout)}; {advice}") from None
        except openai.APIStatusError as error:
            # The body is left out: servers quote the key and the request in it.
            advice = _ADVICE.get(error.status_code, "see its log, and check that the model takes pictures")
            raise Unanswered(f"the model's server answered {error.status_code}; {advice}") from None
        except openai.OpenAIError:
            raise Unavailable(f"the model at {self._endpoint.url} could not be reached") from None
        except UnicodeError:
            raise Unanswered("the judge's key has characters that cannot be sent in a header") from None

    async def _ask_form(self, image: bytes, expectation: str) -> list[Grade]:
        shape = {
            "type": "json_schema",
            "json_schema": {"name": "grades", "strict": True, "schema": rubric.form_schema()},
        }
        request = rubric.form(expectation)
        try:
            choice = await self._say(image, request, response_format=shape, temperature=0, max_tokens=_LONGEST_ANSWER)
        except (openai.BadRequestError, openai.UnprocessableEntityError):
            # Each of those options is refused by some server, and the request's own words ask for the same.
            choice = await self._say(image, request)
        return rubric.read_form(choice.message.content)

    async def _ask_questions(self, image: bytes, expectation: str) -> list[Grade]:
        grades = []
        for dimension in rubric.CRITERIA:
            request = rubric.question(dimension, expectation)
            choice = await self._say(image, request, logprobs=True, top_logprobs=10, temperature=0, max_tokens=1)
            if not (choice.logprobs and choice.logprobs.content):
                raise Unanswered("the server sent no `logprobs`, which `ask: questions` needs for its confidence")
            first = choice.logprobs.content[0]
            words = [(word.token, word.logprob) for word in first.top_logprobs or [first]]
            grades.append(rubric.read_chances(dimension, expectation, words))
        return grades

    async def _say(self, image: bytes, request: str, **options: Any) -> _Choice:
        picture = f"data:image/png;base64,{base64.b64encode(image).decode()}"
        reply = await self._api.chat.completions.with_raw_response.create(
            model=self._endpoint.model,
            messages=[
                {"role": "system", "content": rubric.RULES},
                {
                    "role": "user",
                    # The picture comes first, so that a server can reuse its work for the next question.
                    "content": [
                        {"type": "image_url", "image_url": {"url": picture}},
                        {"type": "text", "text": request},
                    ],
                },
            ],
            **options,
        )
        try:
            return _Completion.model_validate_json(reply.content).choices[0]
        except ValidationError:
            raise Unanswered("the server's reply is not a chat completion; `url` usually ends in /v1") from None
