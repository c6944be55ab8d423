// The screen and its choices stand in the address after the #, so that Back and reloading work.

import { signal } from "@preact/signals";

function read(): { screen: string; choices: URLSearchParams } {
  const [screen = "", ...query] = location.hash.replace(/^#\/?/, "").split("?");
  return { screen, choices: new URLSearchParams(query.join("?")) };
}

export const route = signal(read());
addEventListener("hashchange", () => (route.value = read()));

export function linkTo(screen: string, choices: Record<string, string> = {}): string {
  const query = new URLSearchParams(Object.entries(choices).filter(([, value]) => value)).toString();
  return `#/${screen}${query && `?${query}`}`;
}

export function editorLink(file: string, line?: number | null): string {
  return linkTo("edit", { file, line: line ? String(line) : "" });
}

export function choice(name: string): string {
  return route.value.choices.get(name) ?? "";
}

/** Without a new entry in the history, as befits each letter of a search. */
export function choose(changes: Record<string, string>): void {
  history.replaceState(
    null,
    "",
    linkTo(route.value.screen, { ...Object.fromEntries(route.value.choices), ...changes }),
  );
  route.value = read();
}
