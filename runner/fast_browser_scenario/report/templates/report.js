const search = document.querySelector("#search");
const buttons = [...document.querySelectorAll(".filters button")];
const runs = [...document.querySelectorAll(".run")];

// A closed run keeps its details in a template, so that thousands of runs cost the page little.
function unfold(run) {
  const template = run.querySelector(":scope > template");
  template?.replaceWith(template.content);
}

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  const statuses = buttons.filter((button) => button.getAttribute("aria-pressed") === "true").map(({ value }) => value);
  const filtering = words.length + statuses.length > 0;
  for (const run of runs) {
    const wanted = !statuses.length || statuses.includes(run.dataset.status);
    run.hidden = !(wanted && words.every((word) => run.dataset.words.includes(word)));
  }
  for (const section of document.querySelectorAll("main > section")) {
    section.hidden = filtering && !section.querySelector(".run:not([hidden])");
  }
  const shown = runs.filter((run) => !run.hidden).length;
  document.querySelector("#shown").textContent = filtering ? `Showing ${shown} of ${runs.length}` : "";
}

function reveal(id) {
  const run = runs.find((candidate) => candidate.id === id);
  if (!run) return;
  if (run.hidden) {
    search.value = "";
    for (const button of buttons) button.setAttribute("aria-pressed", "false");
    filter();
  }
  unfold(run);
  run.open = true;
  run.scrollIntoView();
  run.querySelector("summary").focus();
}

if (search) {
  document.querySelector(".filters").hidden = false;
  search.addEventListener("input", filter);
  for (const button of buttons) {
    button.addEventListener("click", () => {
      button.setAttribute("aria-pressed", String(button.getAttribute("aria-pressed") !== "true"));
      filter();
    });
  }
  document.addEventListener("toggle", (event) => unfold(event.target), true);
  document.addEventListener("click", (event) => {
    const link = event.target.closest('a[href^="#run-"]');
    if (link) setTimeout(reveal, 0, link.hash.slice(1));
  });
  document.addEventListener("keydown", (event) => {
    if (event.key === "/" && event.target !== search) {
      event.preventDefault();
      search.focus();
    }
  });
  reveal(location.hash.slice(1));
}
