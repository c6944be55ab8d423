"""An answer of 500 or above to one of the page's requests."""

PAGE = """<button onclick="fetch('/save'); fetch('/mocked'); fetch('/known'); fetch('/missing')">Save</button>"""


def test_only_the_servers_own_unexcused_error_is_a_warning(run, site):
    shop = site({"/": PAGE, "/save": lambda _: (503, {}, ""), "/known": lambda _: (500, {}, "")})
    scenario = "ignore: [/known]\nsteps:\n- {mock: GET /mocked, status: 500}\n- open: /\n- click: Save"
    (result,) = run({"a.yaml": scenario}, "--base-url", shop.url).runs.values()
    (warning,) = result["warnings"]
    assert (result["status"], warning["line"]) == ("passed", 5)
    assert "/save → HTTP 503" in warning["message"]
