"""What Chromium is started with, beyond Playwright's own switches."""

import re
from functools import cache
from importlib.resources import files

_FASTER_WITH = {
    # The first builds a new compositor for every page in a tab. The second starts processes that go unused.
    "disable": ["RenderDocument", "SpareRendererForSitePerProcess"],
    "enable": [
        "NetworkServiceInProcess2",
        # By default a renderer forgets a script of over 3 MB, and a development server sends several.
        f"MemoryCacheStrongReference:memory_cache_strong_ref_resource_size_threshold/{32 * 2**20}"
        f"/memory_cache_strong_ref_total_size_threshold/{64 * 2**20}",
    ],
}
# Most of a page's code is not run for long enough in a test to earn back its optimising. Hot loops still get it.
_OPTIMISE_LATER = "--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=40000"


def switches(headless: bool, fake_media: bool = False) -> list[str]:
    optional = {
        "--disable-gpu": headless,
        "--use-fake-device-for-media-stream": fake_media,
        # The headless shell refuses every device without this, whatever was granted.
        "--use-fake-ui-for-media-stream": fake_media and headless,
    }
    return [*_feature_switches(), _OPTIMISE_LATER, *(switch for switch, is_wanted in optional.items() if is_wanted)]


@cache
def _feature_switches() -> list[str]:
    """A second list of features replaces Playwright's, so ours repeat it. One that cannot be read is left alone."""
    driver = files("playwright") / "driver" / "package" / "lib" / "coreBundle.js"
    source = driver.read_bytes() if driver.is_file() else b""
    return [
        f"--{verb}-features={','.join([*playwrights, *ours])}"
        for verb, ours in _FASTER_WITH.items()
        if (playwrights := _strings_in_list(source, f"{verb}dFeatures"))
    ]


def _strings_in_list(source: bytes, name: str) -> list[str]:
    """The words in quotes in `name = [...]` or `name = () => [...]`."""
    found = re.search(name.encode() + rb" = (?:\(\) => )?\[(.*?)\]\.filter\(", source, re.DOTALL)
    without_comments = re.sub(rb"//.*", b"", found[1]) if found else b""
    return re.findall(r'"(\w+)"', without_comments.decode())
