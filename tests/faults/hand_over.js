// Ways to carry something from one run to the next. `leave` stores it, and `find` is true when it is there.
// The page takes ?act=leave|find&ways=a,b and shows which of them it found.
const here = location.origin;
const other = here.replace("127.0.0.1", "localhost");
const text = async (url, options) => (await fetch(url, options)).text();
const done = (request) => new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
const loaded = (tag, fields) => new Promise((resolve) => document.body.append(Object.assign(document.createElement(tag), fields, { onload: resolve, onerror: resolve })));
const message = (port = window) => new Promise((resolve) => (port.onmessage = (event) => resolve(event.data)));
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const sent = async (name) => JSON.parse(await text("/echo"))[name] ?? "";
const inFrame = (origin, code) => (loaded("iframe", { src: `${origin}/run?${new URLSearchParams({ code })}` }), message());
const inPage = async (src) => (await loaded("iframe", { src })).target;
const oldFiles = () => new Promise((resolve) => webkitRequestFileSystem(TEMPORARY, 1000, (files) => resolve(files.root)));

// The server numbers its answers, so number 1 in a later run can only be a stored one.
const counter = (key, headers) => `/count?${new URLSearchParams({ key, ...headers })}`;
const NO_CACHE_PAGE = { "Cache-Control": "no-cache", "Content-Type": "text/html" };
const byScript = async (url) => (await loaded("script", { src: url }), window.answer);
const byFetch = (options) => async (url) => Number((await text(url, options)).match(/\d+/)[0]);
const cached = (key, headers, read = byScript, store = read, origin = "") => ({
  leave: () => store(origin + counter(key, headers)),
  find: async () => (await read(origin + counter(key, headers))) === 1,
});
const lateCookie = (name, send) => ({
  leave: () => send(`/late-cookie?${name}`),
  find: async () => (await text(`/release?${name}`), await pause(300), (await sent("cookie")).includes(name)),
});
const atTheEnd = (name, send) => lateCookie(name, (url) => addEventListener("pagehide", () => send(url)));
const leftAtTheEnd = (type) => ({
  leave: () => addEventListener(type, () => (localStorage[type] = sessionStorage[type] = document.cookie = `${type}=1`)),
  find: () => type in localStorage || type in sessionStorage || document.cookie.includes(type),
});

const WAYS = {
  cookie: { leave: () => (document.cookie = "plain=1; max-age=999"), find: () => document.cookie.includes("plain") },
  hiddenCookie: { leave: () => text("/headers?Set-Cookie=hidden=1;HttpOnly;Path=/echo"), find: async () => (await sent("cookie")).includes("hidden") },
  partitionedCookie: { leave: () => (document.cookie = "part=1; Secure; Partitioned; SameSite=None"), find: () => document.cookie.includes("part") },
  otherSitesCookie: {
    leave: () => loaded("img", { src: `${other}/headers?Set-Cookie=far=1;Secure;SameSite=None;Partitioned` }),
    find: async () => (await byScript(`${other}/cookies.js`)).includes("far"),
  },
  localStorage: { leave: () => (localStorage.left = 1), find: () => localStorage.left },
  sessionStorage: { leave: () => (sessionStorage.left = 1), find: () => sessionStorage.left },
  indexedDB: { leave: async () => (window.stillOpen = await done(indexedDB.open("left"))), find: async () => (await indexedDB.databases()).length },
  cacheStorage: { leave: async () => (await caches.open("left")).put("/", new Response("1")), find: () => caches.has("left") },
  privateFile: {
    leave: async () => (await navigator.storage.getDirectory()).getFileHandle("left", { create: true }),
    find: async () => !(await (await navigator.storage.getDirectory()).keys().next()).done,
  },
  oldFileSystem: {
    leave: async () => { const root = await oldFiles(); await new Promise((resolve) => root.getFile("old", { create: true }, resolve)); },
    find: async () => { const root = await oldFiles(); return new Promise((resolve) => root.getFile("old", {}, resolve, () => resolve(false))); },
  },
  bucket: { leave: () => navigator.storageBuckets.open("left"), find: async () => (await navigator.storageBuckets.keys()).length },
  windowName: { leave: () => (window.name = "left"), find: () => window.name },
  history: { leave: () => history.pushState(1, "", "#left"), find: () => history.length > 2 || history.state || navigation.entries().length > 1 },
  ownFrame: { leave: () => inFrame(here, "sessionStorage.framed = 1"), find: () => sessionStorage.framed },
  pagehide: leftAtTheEnd("pagehide"),
  beforeunload: leftAtTheEnd("beforeunload"),
  visibilitychange: leftAtTheEnd("visibilitychange"),
  lock: { leave: () => void navigator.locks.request("left", () => new Promise(() => {})), find: async () => (await navigator.locks.query()).held.length },
  global: { leave: () => (Object.prototype.left = 1), find: () => "left" in {} },
  question: { leave: () => addEventListener("beforeunload", (event) => event.preventDefault()), find: () => false },
  pointer: { leave() {}, find: async () => (await pause(200), document.querySelector(":hover")) },
  gesture: { leave() {}, find: () => navigator.userActivation.hasBeenActive || new AudioContext().state === "running" },
  referrer: { leave() {}, find: () => document.referrer || opener || navigation.activation.from },

  immutable: cached("immutable", { "Cache-Control": "max-age=999, immutable" }),
  fresh: cached("fresh", { "Cache-Control": "max-age=999" }),
  freshElsewhere: cached("elsewhere", { "Cache-Control": "max-age=999" }, byScript, byScript, other),
  freshFetch: cached("fetch", { "Cache-Control": "max-age=999" }, byFetch()),
  guessedFresh: cached("guessed", { "Last-Modified": "Mon, 01 Jan 2001 00:00:00 GMT" }),
  stale: cached("stale", { "Cache-Control": "max-age=0, stale-while-revalidate=999" }),
  private: cached("private", { "Cache-Control": "private, max-age=999, immutable" }),
  varied: cached("varied", { "Cache-Control": "max-age=999, immutable", Vary: "Cookie" }),
  forced: cached("forced", { "Cache-Control": "no-cache" }, byFetch({ cache: "force-cache" }), byScript),
  prefetched: cached("prefetched", { "Cache-Control": "max-age=999" }, byScript, (href) => loaded("link", { rel: "prefetch", as: "script", href })),
  speculated: cached("speculated", { "Cache-Control": "max-age=999" }, byScript, async (url) => {
    loaded("script", { type: "speculationrules", text: JSON.stringify({ prefetch: [{ urls: [url] }] }) });
    while ((await text("/given?key=speculated")) === "0") await pause(20);
    await pause(200);
  }),
  wentBack: {
    leave: () => inPage(counter("wentBack", NO_CACHE_PAGE)),
    async find() {
      const frame = await inPage("/run?code=0");
      frame.contentWindow.history.pushState(0, "", counter("wentBack", NO_CACHE_PAGE));
      await pause(300);
      await new Promise((resolve) => Object.assign(frame, { onload: resolve, src: "/run?code=1" }));
      await new Promise((resolve) => ((frame.onload = resolve), history.back()));
      return frame.contentDocument.body.innerText === "answer = 1";
    },
  },
  redirect: { leave: () => byScript("/moved"), find: async () => (await byScript("/moved")) === 1 },
  preflight: {
    leave: () => text(`${other}/preflights`, { method: "PUT" }),
    find: async () => (await text(`${other}/preflights`, { method: "PUT" })) === "1",
  },

  otherFrame: { leave: () => inFrame(other, "localStorage.left = 1"), find: () => inFrame(other, "localStorage.left") },
  popup: {
    leave: () => (open(`${other}/run?code=localStorage.popup=1`, "left"), message()),
    find: () => (open(`${other}/run?code=localStorage.popup`, "left"), message()),
  },
  serviceWorker: { leave: () => navigator.serviceWorker.register("/worker.js"), find: async () => (await navigator.serviceWorker.getRegistrations()).length },
  sharedWorker: {
    leave: () => message(new SharedWorker("/worker.js", { extendedLifetime: true }).port),
    find: async () => (await message(new SharedWorker("/worker.js", { extendedLifetime: true }).port)) > 1,
  },
  password: {
    leave: () => new Promise((resolve) => { const request = new XMLHttpRequest(); request.open("GET", "/locked", true, "ada", "word"); request.onloadend = resolve; request.send(); }),
    find: () => sent("authorization"),
  },
  clientHints: { leave() {}, find: () => sent("sec-ch-ua-arch") },
  beacon: atTheEnd("beacon", (url) => navigator.sendBeacon(url)),
  keptAlive: lateCookie("keptAlive", (url) => void fetch(url, { keepalive: true })),
  lastFetch: atTheEnd("lastFetch", (url) => fetch(url, { keepalive: true })),
  lastImage: atTheEnd("lastImage", (url) => (new Image().src = url)),
  fetchLater: lateCookie("fetchLater", (url) => fetchLater(url)),
  clinging: { leave: () => (navigation.addEventListener("navigate", (event) => event.preventDefault()), (sessionStorage.clings = 1)), find: () => sessionStorage.clings },
};

const asked = new URLSearchParams(location.search);
(async () => {
  const found = [];
  for (const name of asked.get("ways").split(",")) if (await WAYS[name][asked.get("act")]()) found.push(name);
  document.querySelector("p").append(asked.get("act") === "leave" ? "Left." : `Found ${found.join(",") || "nothing"}!`);
})();
