// What is built, and where it goes in the Python package. To add a bundle, add a line.

/** Runs first in every page under test. */
export const READER = { entry: "reader/main.ts", output: "bundles/reader.js" };

/** These run in pages under test too, when a step needs them, and use the modules of the reader that is there. */
export const EXTENSIONS = [
  { entry: "capture/measuring.ts", output: "bundles/measuring.js" },
  { entry: "checks/banners.ts", output: "bundles/banners.js" },
  { entry: "checks/columns.ts", output: "bundles/columns.js" },
  { entry: "checks/never-see.ts", output: "bundles/never-see.js" },
  { entry: "checks/page-lines.ts", output: "bundles/page-lines.js" },
  { entry: "checks/tooltips.ts", output: "bundles/tooltips.js" },
  { entry: "frames/main.ts", output: "bundles/frames.js" },
  { entry: "judge/main.ts", output: "bundles/judge.js" },
  { entry: "outline/main.ts", output: "bundles/outline.js" },
  { entry: "recorder/main.ts", output: "bundles/recorder.js" },
  { entry: "recorder/pointed.ts", output: "bundles/pointed.js" },
  { entry: "session/own-clock.ts", output: "bundles/own-clock.js" },
  { entry: "session/limit-errors.ts", output: "bundles/limit-errors.js" },
  { entry: "session/deny-clipboard.ts", output: "bundles/deny-clipboard.js" },
  { entry: "session/double-click.ts", output: "bundles/double-click.js" },
  { entry: "session/html-drag.ts", output: "bundles/html-drag.js" },
  { entry: "session/request-bodies.ts", output: "bundles/request-bodies.js" },
];

/** For our own pages, which need no protection from another's scripts. */
export const OWN_PAGES: { entry: string; output: string }[] = [
  { entry: "report/main.ts", output: "report/templates/bundles/report.js" },
  { entry: "studio/main.tsx", output: "studio/bundles/studio.js" },
];

/** Runs in Playwright's driver, which is Node.js. */
export const DRIVER_PRELOAD = { entry: "driver/preload.ts", output: "bundles/driver-preload.cjs" };
