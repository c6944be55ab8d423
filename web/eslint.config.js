import { readFileSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** The reader's folders, lowest first. Each may import only from those before it. */
const LAYERS = [
  "startup",
  "dom",
  "visibility",
  "text",
  "controls",
  "names",
  "targets",
  "settling",
  "aiming",
  "explaining",
  "questions",
];
/** The code that runs in pages under test. */
const IN_PAGES = ["reader", "capture", "checks", "frames", "judge", "outline", "recorder", "session"].map(
  (folder) => `${folder}/**/*.ts`,
);

const NATIVES = "reader/startup/natives.ts";
const taken = [...readFileSync(NATIVES, "utf8").matchAll(/^export const (?:\{([^}]*)\}|(\w+))/gm)].flatMap((match) =>
  (match[1] ?? match[2]).match(/\w+/g),
);
const unforgeable = ["window", "document", "undefined", "Infinity", "NaN"];
const message = `A page can replace this. Take it in ${NATIVES} first.`;
const replaceable = Object.keys({ ...globals.browser, ...globals.builtin }).filter(
  (name) => ![...taken, ...unforgeable].includes(name),
);

export default defineConfig(
  { ignores: ["*/protocol.ts"] },
  js.configs.recommended,
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/only-throw-error": ["error", { allow: ["Miss"] }] },
  },
  {
    files: IN_PAGES,
    ignores: [NATIVES],
    rules: {
      "no-restricted-globals": ["error", ...replaceable.map((name) => ({ name, message }))],
      "no-restricted-syntax": [
        "error",
        { selector: "MemberExpression[object.name='window'][property.name!='top']", message },
      ],
    },
  },
  // These run before the page does, or change its own functions on purpose.
  {
    files: ["reader/startup/*.ts"],
    rules: { "no-restricted-syntax": "off", "@typescript-eslint/unbound-method": "off" },
  },
  LAYERS.slice(0, -1).map((layer, index) => ({
    files: [`reader/${layer}/*.ts`],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              group: LAYERS.slice(index + 1).map((above) => `../${above}/*`),
              message: "That layer is above this one.",
            },
          ],
        },
      ],
    },
  })),
);
