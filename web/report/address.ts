/** What the reader has chosen to see. It lives in the address, so that a link or a reload shows the same. */
export interface View {
  search: string;
  statuses: string[];
  cause: string | null;
  /** The id of a run, which is the same in every report. */
  run: string | null;
}

export const EVERYTHING: View = { search: "", statuses: [], cause: null, run: null };

export function viewFrom(fragment: string): View {
  const parameters = new URLSearchParams(fragment.replace(/^#/, ""));
  return {
    search: parameters.get("search") ?? "",
    statuses: parameters.getAll("status"),
    cause: parameters.get("cause"),
    run: parameters.get("run"),
  };
}

export function fragmentFor(view: View): string {
  const parameters = new URLSearchParams();
  if (view.run) parameters.set("run", view.run);
  if (view.cause) parameters.set("cause", view.cause);
  for (const status of view.statuses) parameters.append("status", status);
  if (view.search) parameters.set("search", view.search);
  return `#${parameters.toString().replaceAll("%2F", "/")}`;
}

export function isFiltered(view: View): boolean {
  return Boolean(view.search.trim() || view.statuses.length || view.cause);
}
