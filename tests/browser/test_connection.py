import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fast_browser_scenario.browser.backends.direct.connection import Connection


def event(method, text):
    return json.dumps({"method": method, "params": {"text": text}}, separators=(",", ":")).encode() + b"\0"


@given(st.lists(st.tuples(st.sampled_from(["Heard", "Heard.not"]), st.text())), st.lists(st.integers(0, 400)))
def test_events_arrive_whole_and_in_order_wherever_the_stream_is_cut(events, cuts):
    connection, heard = Connection(), []
    connection.root.on("Heard", lambda each: heard.append(each["text"]))
    stream, cuts = b"".join(event(*each) for each in events), sorted(cuts)
    for start, end in zip([0, *cuts], [*cuts, None], strict=True):
        connection.data_received(stream[start:end])
    assert heard == [text for method, text in events if method == "Heard"]


def test_a_listener_that_fails_loses_no_other_event_and_fails_the_next_command():
    async def work():
        connection, heard = Connection(), []
        connection.root.on("Heard", lambda each: heard.append(1 / len(each["text"])))
        connection.data_received(event("Heard", "") + event("Heard", "x"))
        assert heard == [1]
        with pytest.raises(ZeroDivisionError):
            connection.root.send("Browser.getVersion")

    asyncio.run(work())
