from fast_browser_scenario.report.schema import report_schema
from tests.support import ROOT


def test_the_published_schema_is_up_to_date():
    published = (ROOT / "schemas/report.schema.json").read_text(encoding="utf-8")
    assert published == report_schema(), "python -m fast_browser_scenario.report.schema > schemas/report.schema.json"
