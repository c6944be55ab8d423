// An extension for the studio: what is at a point of the page, under the names that the recorder would give it.

import { checkedState, isPassword } from "../reader/controls/states";
import { elementAt, originOfFrame } from "../reader/dom/boxes";
import { is } from "../reader/dom/nodes";
import { factsOf } from "../reader/explaining/describing";
import { valueOf } from "../reader/names/values";
import type { Namings, PointingCommands } from "../reader/protocol";
import { register, type Handlers } from "../reader/startup/registry";
import { tidy } from "../reader/text/words";
import { frameTarget, wordingFor, wordingToSee } from "./naming";
import { looksPressable, pressedBy, purposeOf } from "./purposes";

function namingsOf(hit: Element, element: Element): Namings {
  const [purpose, secret] = [purposeOf(element), is(element, "input") && isPassword(element)];
  const holdsValue = purpose === "fill" || purpose === "select";
  return {
    purpose,
    control: wordingFor(element, purpose),
    toSee: holdsValue && hit === element ? null : wordingToSee(hit),
    looksPressable: looksPressable(element),
    secret,
    value: holdsValue && !secret ? valueOf(element) : "",
    checked: purpose === "tick" && checkedState(element) === true,
  };
}

/** Those that the arrow keys stop at. */
function optionsOf(list: HTMLSelectElement): string[] {
  return [...list.options].filter((each) => !each.hidden && !each.matches(":disabled")).map((each) => tidy(each.label));
}

const commands: Handlers<PointingCommands> = {
  atPoint({ x, y, named }) {
    const hit = elementAt(x, y);
    if (!hit) return null;
    const isFrame = hit.matches("iframe, frame");
    const element = isFrame ? hit : pressedBy(hit);
    return {
      element: factsOf(element),
      frame: isFrame ? { ...originOfFrame(hit), target: named ? frameTarget(hit) : null } : null,
      options: is(element, "select") ? optionsOf(element) : [],
      dropsDown: is(hit, "select") && !hit.disabled && !hit.multiple && hit.size < 2,
      names: named && !isFrame ? namingsOf(hit, element) : null,
    };
  },
};

register("commands", commands);
