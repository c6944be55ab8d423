"""Draws the icon sets with the reader's own code, and saves the silhouettes: collect.py FOLDER"""

import json
import random
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from labels import NAMES, OTHER, label_of
from playwright.sync_api import sync_playwright

WEB = Path(__file__).parents[2] / "web"
MOST_OTHERS_A_SET = 1500
BATCH = 200
DRAW = """svgs => {
  document.body.innerHTML = svgs.join("");
  const bytes = [...document.body.children].map(svg => reader.silhouetteOf(svg)?.map(ink => Math.round(ink * 255)));
  return JSON.stringify(bytes);
}"""


def icons_of(file: Path) -> Iterator[tuple[str, int, str]]:
    """Each icon's name, label and markup."""
    icons = json.loads(file.read_text(encoding="utf-8"))
    names, others = sorted(icons["icons"]), 0
    random.Random(1).shuffle(names)
    for name in names:
        icon = {"left": 0, "top": 0, "width": 16, "height": 16, **icons, **icons["icons"][name]}
        label = label_of(icons["prefix"], name)
        others += label == OTHER
        if label and (label != OTHER or others <= MOST_OTHERS_A_SET):
            box = "{left} {top} {width} {height}".format_map(icon)
            svg = f'<svg width="24" height="24" viewBox="{box}">{icon["body"]}</svg>'
            yield f"{icons['prefix']}:{name}", NAMES.index(label), svg


def main(folder: Path) -> None:
    icons = [icon for file in sorted(folder.glob("node_modules/@iconify-json/*/icons.json")) for icon in icons_of(file)]
    bundling = ["npx", "esbuild", "reader/names/silhouettes.ts", "--bundle", "--global-name=reader"]
    bundling.append('--define:USED_MEMBERS="[]"')
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium-headless-shell")).new_page()
        page.add_script_tag(content=subprocess.check_output(bundling, cwd=WEB, text=True))
        pixels = [
            silhouette
            for start in range(0, len(icons), BATCH)
            for silhouette in json.loads(page.evaluate(DRAW, [svg for *_, svg in icons[start : start + BATCH]]))
        ]
    drawn = [(name, label, each) for (name, label, _), each in zip(icons, pixels, strict=True) if each]
    names, labels, silhouettes = zip(*drawn, strict=True)
    np.savez(folder / "icons.npz", names=names, labels=labels, pixels=np.array(silhouettes, np.uint8))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
