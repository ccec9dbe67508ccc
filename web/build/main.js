// Builds the page into the folder that the server serves.

import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { discoveries, gameFile, games, messages } from "./discover.js";
import { licences } from "./licences.js";
import { STATIC, WEB } from "./paths.js";
import { drawings, gameIcons } from "./plugins.js";

const COMMON = {
  absWorkingDir: WEB,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
  logLevel: "warning",
};

const bundled = [];

/** Builds hashed files, and returns the address of each entry point's, by name. */
async function assets(entryPoints, options) {
  const { metafile } = await build({
    ...COMMON,
    ...options,
    entryPoints,
    outdir: join(STATIC, "assets"),
    entryNames: "[name]-[hash]",
    chunkNames: "[name]-[hash]",
    loader: { ".svg": "file", ".woff2": "file", ".png": "file", ".webp": "file" },
    metafile: true,
  });
  bundled.push(...Object.keys(metafile.inputs));
  const files = Object.keys(metafile.outputs).map((file) => basename(file));
  const built = (name) => files.find((file) => new RegExp(`^${name}-\\w+\\.(js|css)$`).test(file));
  return Object.fromEntries(
    Object.keys(entryPoints).map((name) => [name, `assets/${built(name)}`]),
  );
}

rmSync(STATIC, { recursive: true, force: true });
cpSync(join(WEB, "public"), STATIC, { recursive: true });

const sheets = games.map((game) => [game, gameFile(game, "style.css")]).filter(([, file]) => file);
const styles = await assets({ main: "src/app/style.css", ...Object.fromEntries(sheets) });
const scripts = await assets(
  { main: "src/app/main.tsx" },
  { format: "esm", splitting: true, plugins: [discoveries(styles), messages, gameIcons, drawings] },
);

writeFileSync(join(STATIC, "licences.txt"), licences(bundled));

const page = readFileSync(join(STATIC, "index.html"), "utf8");
writeFileSync(
  join(STATIC, "index.html"),
  page.replace("main.css", styles.main).replace("main.js", scripts.main),
);
