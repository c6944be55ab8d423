// Playwright keeps a handle for every value that is logged, so a flood must be stopped where it starts.
(({ limitErrors }) => {
  const LIMIT = 2000;
  const chatter = ["log", "info", "debug", "warn", "trace", "dir", "table", "count", "group", "groupCollapsed", "groupEnd"];
  let said = 0;
  for (const name of chatter) {
    const original = console[name];
    console[name] = (...values) => (++said <= LIMIT ? original.apply(console, values) : undefined);
  }
  if (!limitErrors) return;
  // A wrapper would become the place that every error is reported from, so the uses of the name are counted instead.
  const { error } = console;
  let uses = 0;
  Object.defineProperty(console, "error", {
    configurable: true,
    enumerable: true,
    get: () => (++uses <= LIMIT ? error : () => {}),
    set: (value) => Object.defineProperty(console, "error", { value, writable: true }),
  });
})
