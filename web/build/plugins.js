// The imports that esbuild does not know by itself. src/imports.d.ts gives their types.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { WEB } from "./paths.js";

const exporting = (value) => `export default ${JSON.stringify(value)};`;

/** Modules whose source `write` makes from what follows `prefix` in their name. */
export function generated(prefix, write) {
  return {
    name: prefix,
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${prefix}/`) }, ({ path }) => ({
        path: path.slice(prefix.length + 1),
        namespace: prefix,
      }));
      build.onLoad({ filter: /./, namespace: prefix }, ({ path }) => ({
        contents: write(path),
        resolveDir: WEB,
      }));
    },
  };
}

/** `game-icons/castle` is the path data of that one icon. */
export const gameIcons = generated("game-icons", (name) => {
  const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
  if (!icons[name]) throw new Error(`game-icons has no icon called "${name}"`);
  const paths = [...icons[name].body.matchAll(/ d="([^"]+)"/g)].map(([, data]) => data);
  // A path's first move is relative to the origin, not to the end of the path before it.
  return exporting(paths.join("M0 0"));
});

/** `art.svg?raw` is the file's text, and `art.svg` its address, right under any base address. */
export const drawings = {
  name: "drawings",
  setup(build) {
    build.onResolve({ filter: /\.svg(\?raw)?$/ }, ({ path, resolveDir, kind, namespace }) => {
      if (kind === "url-token" || namespace === "address") return undefined;
      const [file, raw] = path.split("?");
      return { path: join(resolveDir, file), namespace: raw ? "raw" : "address" };
    });
    build.onLoad({ filter: /./, namespace: "raw" }, ({ path }) => ({
      contents: exporting(readFileSync(path, "utf8")),
    }));
    build.onLoad({ filter: /./, namespace: "address" }, ({ path }) => ({
      contents: `import file from ${JSON.stringify(path)};
        export default new URL(file, import.meta.url).href;`,
      resolveDir: WEB,
    }));
  },
};
