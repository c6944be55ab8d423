// Listeners are on the document, because the report adds a run's captures only when the run is opened.
document.addEventListener("click", ({ target }) => {
  const capture = target.closest(".capture");
  const mode = target.closest(".switches button");
  const chosen = target.closest("[data-target]");
  if (mode) {
    capture.dataset.mode = mode.value;
    for (const button of capture.querySelectorAll(".switches button")) button.ariaPressed = button === mode;
  } else if (capture && chosen) {
    const name = chosen.classList.contains("picked") ? null : chosen.dataset.target;
    for (const element of capture.querySelectorAll("[data-target]")) {
      const picked = element.classList.toggle("picked", element.dataset.target === name);
      if (element.matches("button")) element.ariaPressed = picked;
    }
  }
});

document.addEventListener("input", ({ target }) => {
  if (target.matches(".wipe input")) target.closest(".capture").style.setProperty("--wipe", `${target.value}%`);
});
