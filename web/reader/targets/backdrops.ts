// What lies behind an open dialog or menu is out of a person's reach.

import { surfaceOrSelf } from "../controls/surfaces";
import { elementAt, stackAt } from "../dom/boxes";
import { cached } from "../dom/cache";
import { unique } from "../dom/collections";
import { queryAll } from "../dom/page";
import { styleOf } from "../dom/styles";
import { ancestorsOf, closestOf, contains, pageRoot } from "../dom/tree";
import { windowHeight, windowWidth } from "../startup/natives";
import { isRendered } from "../visibility/painting";
import { fillsViewport, spotsOn } from "./landing";

/** Where a backdrop is sought, as shares of the window: its middle, and a corner that a dialog leaves free. */
const BACKDROP_PROBES = [
  [0.5, 0.5],
  [0.03, 0.97],
] as const;
/** A grid of points over the window, for finding any content under a layer. */
const CONTENT_PROBES = [0.02, 0.1, 0.3, 0.5, 0.7, 0.9];

function stackAtShare(across: number, down: number): Element[] {
  return stackAt(windowWidth() * across, windowHeight() * down);
}

const layersInView = cached(() =>
  unique(BACKDROP_PROBES.flatMap(([across, down]) => stackAtShare(across, down).filter(fillsViewport))),
);

/** A backdrop lies over the page's content; a background lies under all of it. */
const liesOverContent = cached((layer: Element): boolean =>
  CONTENT_PROBES.some((across) =>
    CONTENT_PROBES.some((down) => {
      const stack = stackAtShare(across, down);
      return (
        stack.includes(layer) &&
        stack.slice(stack.indexOf(layer) + 1).some((under) => !contains(under, layer) && !fillsViewport(under))
      );
    }),
  ),
);

function modalDialogOver(surface: Element): Element | undefined {
  const modals = queryAll("dialog:modal");
  if (!modals.length) return undefined;
  const topmost = closestOf(elementAt(1, 1), (each) => modals.includes(each)) ?? modals.at(-1);
  return topmost && !contains(topmost, surface) ? topmost : undefined;
}

/** Some libraries draw no backdrop, and turn the pointer off for the page instead. */
function popupThatSwitchedOff(surface: Element): Element | undefined {
  const ignoresPointer =
    styleOf(pageRoot()).pointerEvents === "none" &&
    !closestOf(surface, (each) => styleOf(each).pointerEvents !== "none");
  if (!ignoresPointer && !closestOf(surface, (each) => each.hasAttribute("inert"))) return undefined;
  return queryAll("dialog, [role$=dialog], [role=menu], [role=listbox]").findLast(
    (each) => isRendered(each) && !contains(each, surface),
  );
}

function drawnBackdropOver(surface: Element): Element | undefined {
  const layers = layersInView().filter((layer) => !contains(layer, surface) && !contains(surface, layer));
  if (!layers.length) return undefined;
  // An element that is scrolled out of view lies where the nearest thing around it lies.
  for (const place of [surface, ...ancestorsOf(surface)]) {
    const [spot] = spotsOn(place);
    const stack = spot ? stackAt(spot.x, spot.y) : [];
    if (!stack.includes(place)) continue;
    const above = stack.slice(0, stack.indexOf(place));
    return layers.find((layer) => above.includes(layer) && (!contains(place, layer) || liesOverContent(layer)));
  }
  return undefined;
}

/** The dialog or backdrop that the element lies behind, or null. */
export function backdropOver(element: Element): Element | null {
  const surface = surfaceOrSelf(element);
  return modalDialogOver(surface) ?? popupThatSwitchedOff(surface) ?? drawnBackdropOver(surface) ?? null;
}
