import pytest
from PIL import Image

from fast_browser_scenario.core.manifest import Size
from fast_browser_scenario.visual import assessment, baselines, pictures, references
from fast_browser_scenario.visual.formats import Reference
from tests.visual.made import SHOP, capture

REQUIREMENTS = [{"region": "buy", "match": ["x", "width"], "within": "4px"}, {"region": "title", "above": "buy"}]


def design(folder, scale=2, size=(400, 300), kind="PNG", **changed):
    Image.new("RGB", [round(side * scale) for side in size], "white").save(folder / "design.png", kind)
    regions = {
        name: dict(zip(("x", "y", "width", "height"), (n * scale for n in SHOP[name]), strict=True))
        for name in ("buy", "title")
    }
    fields = {"image": "design.png", "viewport": "400x300", "regions": regions, "requirements": REQUIREMENTS}
    image = pictures.read(folder / "design.png")
    return references.Design(folder / "home.yaml", Reference(**fields | changed), Size(width=400, height=300), image)


def evaluated(subject, page):
    return references.evaluate(subject, subject.pin(), page.manifest)


@pytest.mark.parametrize(("scale", "kind"), [(1, "PNG"), (2, "JPEG"), (1.5, "WEBP")])
def test_regions_are_scaled_to_the_viewport(tmp_path, scale, kind):
    subject = design(tmp_path, scale, kind=kind)
    assert evaluated(subject, capture(buy=(24, 110, 116, 90))).status == "pass"
    result = evaluated(subject, capture(buy=(20, 110, 125, 40)))
    assert (result.status, result.requirements[1].measured) == ("fail", "125 px, which is 5 px too much")


@pytest.mark.parametrize(
    ("changed", "settings", "reason"),
    [
        ({}, {"viewport": Size(width=800, height=600)}, "viewport 400x300"),
        ({"theme": "dark"}, {}, "dark theme"),
        ({"state": "signed in"}, {}, "declares none"),
        ({"size": (400, 500)}, {}, "not the shape"),
        ({"requirements": []}, {}, "no requirements"),
        ({"requirements": [{"region": "nav", "match": ["x"]}]}, {}, "not one of the regions"),
        ({"requirements": [{"region": "buy", "above": "title"}]}, {}, "not so in the design itself"),
        ({"size": (300, 225)}, {}, "outside the image"),
    ],
)
def test_a_design_that_does_not_apply_is_not_evaluated(tmp_path, changed, settings, reason):
    result = evaluated(design(tmp_path, **changed), capture(settings=settings))
    assert (result.status, result.requirements, assessment.verdict(None, result)) == ("not_evaluated", [], "review")
    assert reason in result.reasons[0]


def test_a_long_design_suits_a_full_page(tmp_path):
    assert evaluated(design(tmp_path, size=(400, 500)), capture(settings={"full_page": True})).status == "pass"


@pytest.mark.parametrize(
    ("page", "verdict"),
    [
        (capture({"title": SHOP["title"]}), "review"),
        (capture(buy="ambiguous"), "review"),
        (capture(buy="missing"), "failed"),
    ],
)
def test_a_region_without_its_target_never_passes(tmp_path, page, verdict):
    result = evaluated(design(tmp_path), page)
    assert {each.status for each in result.requirements} == {"unavailable"}
    assert assessment.verdict(None, result) == verdict


def test_an_edit_needs_approving_again(tmp_path):
    def reasons(subject):
        return references.evaluate(subject, subject.approved(), capture().manifest).reasons

    assert reasons(design(tmp_path)) == ["it is not approved yet"]
    assert [references.approve(design(tmp_path)).outcome for _ in range(2)] == ["created", "unchanged"]
    assert reasons(design(tmp_path)) == []
    assert reasons(design(tmp_path, kind="JPEG")) == ["the image changed since it was approved"]
    looser = design(tmp_path, requirements=REQUIREMENTS[1:])
    assert reasons(looser) == ["the regions or requirements changed since it was approved"]
    assert references.approve(looser).supersedes
    assert reasons(looser) == []


def test_meeting_the_design_does_not_excuse_the_baseline(tmp_path):
    subject, page = design(tmp_path), capture(nav="hidden")
    references.approve(subject)
    baselines.approve(capture(), tmp_path / "old.json")
    result = assessment.keep(page, tmp_path / "home.json", "a.yaml", 3)
    assessment.assess(result, page, tmp_path / "old.json", assessment.Standard(["layout"], design=subject))
    assert (result.reference.status, result.status) == ("pass", "failed")


@pytest.mark.parametrize(
    ("write", "reason"),
    [
        (lambda path: Image.new("RGB", (9, 9)).save(path, "GIF"), "is not a PNG, JPEG or WebP"),
        (lambda path: Image.new("1", (8000, 8000)).save(path), "more than 50 million pixels"),
        (lambda path: path.write_bytes(bytes(pictures.MAX_BYTES + 1)), "larger than 30 MB"),
        (lambda path: path.mkdir(), "does not exist"),
    ],
)
def test_an_image_is_known_by_its_content_and_bounded(tmp_path, write, reason):
    write(tmp_path / "a.png")
    with pytest.raises(pictures.BadPicture, match=reason):
        pictures.read(tmp_path / "a.png")
