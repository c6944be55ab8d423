// The recorder's bar, and pointing at text. A closed shadow root keeps both from the page's styles and from the resolver.

const BAR_STYLE = `
  [popover] { inset: auto; margin: 0; box-sizing: border-box; }
  #bar {
    left: 50%; bottom: 12px; translate: -50%; display: flex; align-items: center; gap: 8px; width: min(560px, 100vw - 16px);
    padding: 8px 8px 8px 16px; border: 1px solid #ffffff40; border-radius: 26px; background: #1c1f26; color: #fff;
    font: 14px/20px system-ui, sans-serif; box-shadow: 0 4px 18px #0005; user-select: none;
  }
  #bar.raised { top: 12px; bottom: auto; }
  #bar::before { content: ""; flex: none; width: 10px; height: 10px; border-radius: 50%; background: #ff5a52; }
  #status { flex: 1; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
  button { flex: none; padding: 6px 12px; border: 0; border-radius: 16px; background: #3a404d; color: inherit; font: inherit; cursor: pointer; }
  button:hover { background: #515969; }
  button[aria-pressed=true] { background: #ffd84d; color: #000; }
  #outline { border: 2px solid #b88700; border-radius: 4px; background: #ffd84d40; pointer-events: none; }
`;

const bar = { host: null, root: null, pointing: false, status: "Recording" };

function part(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function buildBar() {
  bar.host = document.createElement("fast-browser-recorder");
  bar.host.style.setProperty("display", "contents", "important");
  bar.root = bar.host.attachShadow({ mode: "closed" });
  // A constructed sheet is allowed under any content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(BAR_STYLE);
  bar.root.adoptedStyleSheets = [sheet];
  bar.root.append(part("div", { id: "outline", popover: "manual" }));
  if (window !== top) return;
  bar.root.append(
    part(
      "div",
      { id: "bar", popover: "manual", role: "toolbar", ariaLabel: "Recorder" },
      part("span", { id: "status", role: "status" }),
      part("button", { id: "point", tabIndex: -1 }, "Check text"),
      part("button", { id: "finish", tabIndex: -1 }, "Finish"),
      part("button", { id: "move", tabIndex: -1, title: "Move this bar out of the way" }, "↕"),
    ),
  );
}

// A modal dialog makes all that is outside it deaf to the pointer, so the bar moves in.
function placeBar() {
  const parent = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.documentElement;
  if (!bar.host) buildBar();
  if (bar.host.parentNode !== parent) parent?.append(bar.host);
  const toolbar = bar.root.getElementById("bar");
  if (!toolbar?.isConnected) return;
  toolbar.togglePopover(true);
  bar.root.getElementById("status").textContent = bar.pointing ? "Click the text that must be there" : bar.status;
  bar.root.getElementById("point").ariaPressed = String(bar.pointing);
}

function showState({ pointing, status }) {
  Object.assign(bar, { pointing, status });
  if (document.readyState === "loading") return;
  placeBar();
  if (!pointing) bar.root.getElementById("outline").togglePopover(false);
}

function outline(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const box = bar.root.getElementById("outline");
  Object.assign(box.style, { left: `${x - 3}px`, top: `${y - 3}px`, width: `${width + 6}px`, height: `${height + 6}px` });
  box.togglePopover(true);
}

function pressBar({ clientX, clientY }) {
  const pressed = bar.root.elementFromPoint(clientX, clientY)?.id;
  if (pressed === "point") tell({ kind: "pointing", on: !bar.pointing });
  if (pressed === "finish") tell({ kind: "finish" });
  if (pressed === "move") bar.root.getElementById("bar").classList.toggle("raised");
}

function pick(element) {
  forget();
  if (isKind("text", "select")(element)) {
    if (!isSecret(element)) tellOf("expect", element, "fill", { value: valueOf(element) });
  } else {
    const spot = sightOf(element);
    if (!spot) return;
    tell({ kind: "see", ...spot });
  }
  tell({ kind: "pointing", on: false });
}

// These come before every other listener, so the page hears nothing of the bar or of pointing.
for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick", "pointermove"]) {
  const intercept = (event) => {
    const element = event.composedPath()[0];
    if (!event.isTrusted || !(element === bar.host || bar.pointing)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (element === bar.host && type === "click") pressBar(event);
    else if (element !== bar.host && type === "click") pick(element);
    else if (element !== bar.host && type === "pointermove") outline(element);
  };
  window.addEventListener(type, intercept, true);
}

// Late enough not to disturb a framework that takes over the server's HTML.
window.addEventListener("DOMContentLoaded", () => {
  tell({ kind: "hello" });
  setInterval(placeBar, 200);
});
