import { all, one, onEvent } from "./dom";

const STEP_BY_KEY: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Opens a picture pixel for pixel, in a dialog. Those of one strip or one capture can be stepped through. */
export function showPicturesFullSize(): void {
  const dialog = one<HTMLDialogElement>("#full-size");
  const scroller = one(".scroller", dialog);
  let pictures: HTMLElement[] = [];
  let current = 0;

  function show(index: number): void {
    const picture = pictures[index];
    if (!picture) return;
    current = index;
    scroller.replaceChildren(picture.cloneNode(true));
    one("#full-size-title").textContent = one<HTMLImageElement>("img", picture).alt;
    for (const button of all<HTMLButtonElement>("[value]", dialog)) {
      button.hidden = pictures.length === 1;
      button.disabled = !pictures[index + Number(button.value)];
    }
    // On a small screen, a page's top left corner is mostly margin.
    scroller.scrollTo((scroller.scrollWidth - scroller.clientWidth) / 2, 0);
    scroller.querySelector(".outline")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  onEvent("click", ".enlarge, figure:not(.pane) > .picture", (clicked) => {
    const picture = one(".picture", clicked.closest("figure, li") ?? clicked);
    const series = clicked.closest(".strip, .stage");
    pictures = series ? all(".picture", series) : [picture];
    dialog.showModal();
    show(pictures.indexOf(picture));
  });
  onEvent<HTMLButtonElement>("click", "#full-size [value]", ({ value }) => show(current + Number(value)));
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog) dialog.close(); // Only its backdrop is not covered by its content.
  });
  document.addEventListener("keydown", ({ key, target }) => {
    const step = STEP_BY_KEY[key];
    if (dialog.open && step && target !== scroller) show(current + step);
  });
}
