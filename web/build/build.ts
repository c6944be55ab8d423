// Writes the bundles into the Python package. With --check, fails if one is stale, and writes nothing.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import ts from "typescript";
import { DRIVER_PRELOAD, EXTENSIONS, OWN_PAGES, READER } from "./bundles";
import { PRIVATE_PREFIX, Protector } from "./protect";

const PACKAGE = resolve("../runner/fast_browser_scenario");
const READER_FOLDER = resolve("reader");
const NATIVES = resolve("reader/startup/natives.ts");
const ENTRY_NAME = JSON.stringify("fast-browser-scenario");

const tsconfig = JSON.parse(readFileSync("tsconfig.json", "utf8")) as { compilerOptions: object };
const { options } = ts.convertCompilerOptionsFromJson({ ...tsconfig.compilerOptions, types: [] }, ".");
const program = ts.createProgram([NATIVES, ...[READER, ...EXTENSIONS].map(({ entry }) => resolve(entry))], options);
const protector = new Protector(program);
const ownFiles = program.getSourceFiles().filter((file) => !file.isDeclarationFile && file.fileName !== NATIVES);
const rewritten = new Map(ownFiles.map((file) => [file.fileName, protector.rewrite(file)]));

/** The reader's modules that extensions import, by their path in its folder. */
const shared = new Set<string>();

/** In an extension, a module of the reader is this stand-in, so that both use the same one. */
function standInFor(path: string): string {
  const file = program.getSourceFile(path);
  const module = file && program.getTypeChecker().getSymbolAtLocation(file);
  const values = module
    ? program
        .getTypeChecker()
        .getExportsOfModule(module)
        .filter((each) => each.flags & ts.SymbolFlags.Value)
    : [];
  const name = relative(READER_FOLDER, path);
  shared.add(name);
  const lines = values.map((each) => `export const ${each.name} = /* @__PURE__ */ (() => module$.${each.name})();`);
  return [`const module$ = window[${ENTRY_NAME}].module(${JSON.stringify(name)});`, ...lines].join("\n");
}

function inPages(isExtension: boolean): Plugin {
  return {
    name: "in-pages",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        const contents = isExtension && path.startsWith(`${READER_FOLDER}/`) ? standInFor(path) : rewritten.get(path);
        return contents === undefined ? undefined : { contents, loader: "ts" };
      });
      bundler.onResolve({ filter: /^modules-for-extensions$/ }, ({ path }) => ({ path, namespace: "generated" }));
      bundler.onLoad({ filter: /./, namespace: "generated" }, () => {
        const entries = [...shared]
          .sort()
          .map((name) => `${JSON.stringify(name)}: () => require(${JSON.stringify(`./${name}`)})`);
        return { contents: `export const modules = {${entries.join()}};`, resolveDir: READER_FOLDER };
      });
    },
  };
}

const stale: string[] = [];

async function bundle({ entry, output }: { entry: string; output: string }, more: BuildOptions = {}): Promise<void> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    outfile: resolve(PACKAGE, output),
    bundle: true,
    minify: true,
    format: "iife",
    target: "es2023",
    banner: { js: `/* Built from web/${entry} by npm run build. Do not edit. */` },
    ...more,
    write: false,
  });
  for (const { path, text } of outputFiles) {
    if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
    stale.push(relative(PACKAGE, path));
    if (process.argv.includes("--check")) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

await Promise.all([
  bundle(DRIVER_PRELOAD, { platform: "node", format: "cjs" }),
  ...OWN_PAGES.map((each) => bundle(each)),
  ...EXTENSIONS.map((each) => bundle(each, { inject: [NATIVES], plugins: [inPages(true)] })),
]);
// The reader comes last, since it must know what the extensions use.
const members = [...protector.usedMembers].map(([owner, names]) => [owner, [...names].sort().join(" ")]).sort();
await bundle(READER, {
  inject: [NATIVES],
  plugins: [inPages(false)],
  define: {
    ENTRY_NAME,
    PRIVATE_PREFIX: JSON.stringify(PRIVATE_PREFIX),
    USED_MEMBERS: JSON.stringify(JSON.stringify(members)),
  },
});

if (stale.length && process.argv.includes("--check")) {
  console.error(`Stale: ${stale.join(", ")}. Run "npm run build" in web/.`);
  process.exitCode = 1;
}
