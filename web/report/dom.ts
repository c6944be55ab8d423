export function all<Found extends HTMLElement = HTMLElement>(selector: string, root: ParentNode = document): Found[] {
  return [...root.querySelectorAll<Found>(selector)];
}

/** An element that the template always has. */
export function one<Found extends HTMLElement = HTMLElement>(selector: string, root: ParentNode = document): Found {
  const found = root.querySelector<Found>(selector);
  if (!found) throw new Error(`The report has no ${selector}`);
  return found;
}

/** Listens on the document, because a run's details are added only when the run is opened. */
export function onEvent<Found extends HTMLElement = HTMLElement>(
  type: "click" | "input",
  selector: string,
  handle: (element: Found, event: Event) => void,
): void {
  document.addEventListener(type, (event) => {
    const element = event.target instanceof Element ? event.target.closest<Found>(selector) : null;
    if (element) handle(element, event);
  });
}
