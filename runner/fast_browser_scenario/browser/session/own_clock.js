// Runs after a scenario's clock has replaced the page's timers with its own.

// Those catch what a callback throws, and the page's error would go unheard.
const report = reportError.bind(window);
for (const name of ["setTimeout", "setInterval", "requestAnimationFrame", "requestIdleCallback"]) {
  wrap(window, name, (native, self, [callback, ...rest]) => {
    function reporting(...values) {
      try {
        callback.apply(this, values);
      } catch (error) {
        report(error);
      }
    }
    return native.call(window, typeof callback === "function" ? reporting : callback, ...rest);
  });
}
watchTimers();
