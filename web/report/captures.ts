import { all, onEvent } from "./dom";

/** The switches of captures.html: how pictures are compared, and which target is picked. */
export function enableCaptureSwitches(): void {
  onEvent("click", ".capture", (capture, { target }) => {
    const clicked = target as Element;
    const mode = clicked.closest<HTMLButtonElement>(".switches button[value]");
    const chosen = clicked.closest<HTMLElement>("[data-target]");
    if (mode) switchTo(capture, mode);
    else if (chosen) pick(capture, chosen.classList.contains("picked") ? undefined : chosen.dataset.target);
  });
  onEvent<HTMLInputElement>("input", ".wipe input", (slider) => {
    slider.closest<HTMLElement>(".capture")?.style.setProperty("--wipe", `${slider.value}%`);
  });
}

function switchTo(capture: HTMLElement, mode: HTMLButtonElement): void {
  capture.dataset.mode = mode.value;
  for (const button of all(".switches button[value]", capture)) button.ariaPressed = String(button === mode);
}

function pick(capture: HTMLElement, name: string | undefined): void {
  for (const element of all("[data-target]", capture)) {
    const isPicked = element.classList.toggle("picked", element.dataset.target === name);
    if (element.matches("button")) element.ariaPressed = String(isPicked);
  }
}
