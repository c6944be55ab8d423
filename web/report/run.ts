import { type View, viewFrom } from "./address";
import { one } from "./dom";

/** One run's entry. While closed it keeps its details in a template, so that thousands of runs cost the page little. */
export class Run {
  readonly id: string | null;
  private searchableText?: string;

  constructor(readonly element: HTMLDetailsElement) {
    this.id = viewFrom(element.id).run;
    element.addEventListener("toggle", () => this.unfold());
  }

  fits(view: View): boolean {
    const words = view.search.toLowerCase().split(/\s+/).filter(Boolean);
    return (
      (!view.statuses.length || view.statuses.includes(this.element.dataset.status ?? "")) &&
      (!view.cause || view.cause === this.element.parentElement?.dataset.cause) &&
      words.every((word) => this.text().includes(word))
    );
  }

  reveal(): void {
    this.unfold();
    this.element.open = true;
    this.element.scrollIntoView();
    one("summary", this.element).focus();
  }

  private text(): string {
    this.searchableText ??= [this.element.dataset.words, this.element.textContent, this.template()?.content.textContent]
      .join(" ")
      .toLowerCase();
    return this.searchableText;
  }

  private unfold(): void {
    const template = this.template();
    template?.replaceWith(template.content);
  }

  private template(): HTMLTemplateElement | null {
    return this.element.querySelector(":scope > template");
  }
}
