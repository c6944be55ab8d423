import type { LastResult } from "./protocol";

export type Status = LastResult["status"];

export const STATUS_WORDS: Record<Status, string> = {
  passed: "Passed",
  failed: "Failed",
  error: "Could not run",
  review: "Needs a look",
  flaky: "Flaky",
  known_failure: "Known failure",
  skipped: "Skipped",
  interrupted: "Stopped",
};

export function counted(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/** The server's messages begin in lower case, to follow a file and a line. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function when(time: string): string {
  const date = new Date(time);
  const clock = date.toLocaleTimeString(undefined, { timeStyle: "short" });
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? `today at ${clock}` : `${date.toLocaleDateString(undefined, { dateStyle: "medium" })} at ${clock}`;
}
