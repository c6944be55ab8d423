import asyncio
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fast_browser_scenario.browser.backends.direct.connection import Connection, Session


def event(method, text, **more):
    return json.dumps({"method": method, "params": {"text": text}, **more}, separators=(",", ":")).encode() + b"\0"


@given(st.lists(st.tuples(st.sampled_from(["Heard", "Heard.not"]), st.text())), st.lists(st.integers(0, 400)))
def test_events_arrive_whole_and_in_order_wherever_the_stream_is_cut(events, cuts):
    connection, heard = Connection(), []
    connection.root.on("Heard", lambda each: heard.append(each["text"]))
    stream, cuts = b"".join(event(*each) for each in events), sorted(cuts)
    for start, end in zip([0, *cuts], [*cuts, None], strict=True):
        connection.data_received(stream[start:end])
    assert heard == [text for method, text in events if method == "Heard"]


def test_a_listener_that_fails_for_a_worker_fails_its_tab_and_loses_no_other_event():
    async def work():
        connection, heard = Connection(), []
        tab = Session(connection, "tab", parent=connection.root)
        for session in (connection.root, Session(connection, "worker", parent=tab)):
            session.on("Heard", lambda each: heard.append(1 / len(each["text"])))
        connection.data_received(event("Heard", "", sessionId="worker") + event("Heard", "x"))
        assert heard == [1]
        with pytest.raises(ZeroDivisionError):
            await tab.send("Runtime.evaluate")

    asyncio.run(work())
