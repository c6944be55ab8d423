import { EVERYTHING, fragmentFor, isFiltered, type View, viewFrom } from "./address";
import { all, one, onEvent } from "./dom";
import { Run } from "./run";

/** Search, the status buttons, the list of causes and links to runs. They all change one view. */
export class Filters {
  private readonly runs = all<HTMLDetailsElement>(".run").map((element) => new Run(element));
  private readonly search = one<HTMLInputElement>("#search");
  private view = EVERYTHING;

  start(): void {
    one(".filters").hidden = false;
    onEvent("input", "#search", () => this.change({ search: this.search.value }));
    onEvent<HTMLButtonElement>("click", ".filters button[value]", ({ value }) => {
      const others = this.view.statuses.filter((status) => status !== value);
      this.change({ statuses: this.view.statuses.includes(value) ? others : [...others, value] });
    });
    onEvent("click", "[data-shows]", ({ dataset }, event) => {
      event.preventDefault();
      this.change({ cause: dataset.shows === this.view.cause ? null : (dataset.shows ?? null) });
    });
    onEvent<HTMLAnchorElement>("click", 'a[href^="#run="]', ({ hash }, event) => {
      event.preventDefault();
      history.pushState(null, "", fragmentFor({ ...this.view, run: viewFrom(hash).run }));
      this.followAddress();
    });
    onEvent("click", "#show-all", () => this.change({ ...EVERYTHING, run: this.view.run }));
    document.addEventListener("keydown", (event) => {
      if (event.key === "/" && event.target !== this.search) {
        event.preventDefault();
        this.search.focus();
      }
    });
    addEventListener("hashchange", () => this.followAddress());
    this.followAddress();
  }

  private followAddress(): void {
    const view = viewFrom(location.hash);
    const run = this.runWith(view.run);
    this.show(run && !run.fits(view) ? { ...EVERYTHING, run: view.run } : view);
    if (run) run.reveal();
    else if (view.run) one("#shown").prepend(`This report has no run ${view.run}. `);
  }

  /** The address goes on naming its run for as long as that run is among those shown. */
  private change(change: Partial<View>): void {
    const view = { ...this.view, ...change };
    this.show({ ...view, run: this.runWith(view.run)?.fits(view) ? view.run : null });
  }

  private show(view: View): void {
    this.view = view;
    if (fragmentFor(view) !== (location.hash || "#")) history.replaceState(null, "", fragmentFor(view));
    this.search.value = view.search;
    for (const button of all<HTMLButtonElement>(".filters button[value]")) {
      button.ariaPressed = String(view.statuses.includes(button.value));
    }
    for (const link of all("[data-shows]")) link.ariaCurrent = String(link.dataset.shows === view.cause);
    for (const run of this.runs) run.element.hidden = !run.fits(view);
    const filtered = isFiltered(view);
    for (const group of all("main > section, .card:has(> .run)")) {
      group.hidden = filtered && !group.querySelector('.run:not([hidden]), [aria-current="true"]');
    }
    for (const count of all(".same")) count.hidden = isFiltered({ ...view, cause: null });
    const shown = this.runs.filter((run) => !run.element.hidden).length;
    one("#shown").textContent = filtered ? `Showing ${shown} of ${this.runs.length}` : "";
    one("#show-all").ariaPressed = String(!filtered);
  }

  private runWith(id: string | null): Run | undefined {
    return this.runs.find((run) => run.id === id);
  }
}
