// The frames that are part of the page, for a step that did not say `in` one. Only a page that has frames gets this.

import { labelsOf } from "../reader/controls/labels";
import { boxOf } from "../reader/dom/boxes";
import { isPresent } from "../reader/dom/collections";
import { unlessMissed } from "../reader/dom/miss";
import { attributeOf, is } from "../reader/dom/nodes";
import { inPageOrder, queryAll } from "../reader/dom/page";
import { contains } from "../reader/dom/tree";
import { factsOf } from "../reader/explaining/describing";
import type { FramesQuestions, PageTarget } from "../reader/protocol";
import { type Handlers, register } from "../reader/startup/registry";
import { backdropOver } from "../reader/targets/backdrops";
import { isIn, type Look, requireSettled, WHOLE_PAGE } from "../reader/targets/look";
import { areaOf, matchesOf } from "../reader/targets/resolve";
import { textOf } from "../reader/text/reading";
import { sameWords } from "../reader/text/words";
import { isUnderPanel } from "../reader/visibility/panels";
import { isVisible } from "../reader/visibility/visible";

/** As it would be written after `frame:`. */
function nameOfFrame(frame: Element): string {
  return ["title", "name", "id"].map((name) => attributeOf(frame, name)).find(isPresent) ?? "";
}

/** An editor such as TinyMCE hides a text area, and draws a box with a frame right beside it. */
function isEditorNamed(frame: Element, { kind, role, text }: PageTarget): boolean {
  if (typeof text !== "string" || !(kind === "words" || kind === "label" || role === "textbox")) return false;
  return queryAll("textarea").some((field) => {
    const box = [field.previousElementSibling, field.nextElementSibling].find((each) => contains(each, frame));
    if (!box || isVisible(field)) return false;
    const before = (box === field.nextElementSibling ? field : box).previousElementSibling;
    const captions = labelsOf(field).length ? labelsOf(field) : [before].filter(isPresent);
    return captions.some((caption) => sameWords(textOf(caption), text));
  });
}

const frameQuestions: Handlers<FramesQuestions, [look: Look]> = {
  frames({ target, area, use, counts, purpose }, look) {
    // An `in` that this document lacks may be inside a frame, with all the rest.
    const scope = unlessMissed(() => areaOf(target ? target.within : (area ?? null), look), undefined);
    const hasArea = scope !== undefined;
    const readsBehindDialogs = use !== "act" && target?.kind === "words";
    const isShownThere = (frame: Element) =>
      isVisible(frame) && !isUnderPanel(frame, [boxOf(frame)]) && (readsBehindDialogs || !backdropOver(frame));
    const frames = inPageOrder(
      queryAll("iframe, frame").filter((frame) => isIn(scope ?? WHOLE_PAGE, frame) && isShownThere(frame)),
    );
    if (frames.length && use === "act") {
      // The page's own document wins, so it gets its time first, and counting never goes on into a frame.
      requireSettled(look);
      if (counts && target && hasArea && matchesOf({ ...target, nth: null }, purpose, look).length)
        return { frames: [], hasArea };
    }
    // A check of absence loads nothing that the page has not asked for.
    for (const frame of frames)
      if (use !== "not_see" && is(frame, "iframe") && frame.loading === "lazy") frame.loading = "eager";
    const isNamedEditor = (frame: Element) =>
      /^(fill|type|key)$/.test(purpose) && Boolean(target && isEditorNamed(frame, target));
    return {
      frames: frames.map((frame) => ({
        ...factsOf(frame),
        name: nameOfFrame(frame),
        isNamedEditor: isNamedEditor(frame),
      })),
      hasArea,
    };
  },
};

register("questions", frameQuestions);
