import { createRequire } from "node:module";
import { defineConfig } from "vite";

const ICON = "game-icons/";

/** `game-icons/castle` is the path data of that one icon. */
const gameIcons = {
  name: "game-icons",
  resolveId: (id) => (id.startsWith(ICON) ? `\0${id}` : null),
  load(id) {
    if (!id.startsWith(`\0${ICON}`)) return null;
    const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");
    const { body } = icons[id.slice(ICON.length + 1)] ?? this.error(`There is no icon ${id}`);
    const paths = [...body.matchAll(/ d="([^"]+)"/g)].map(([, data]) => data);
    // A path's first move is relative to the origin, not to the end of the path before it.
    return `export default ${JSON.stringify(paths.join("M0 0"))};`;
  },
};

/** All the messages of one language and topic come in one request. */
function messageChunk(id) {
  const [, language, topic] = /locales\/([\w-]+)\/(\w+)/.exec(id) ?? [];
  return language && `${language}-${["core", "server"].includes(topic) ? "app" : topic}`;
}

export default defineConfig({
  base: "./",
  plugins: [gameIcons],
  logLevel: "warn",
  css: { transformer: "lightningcss", lightningcss: { drafts: { customMedia: true } } },
  build: {
    outDir: "../src/tablee/server/static",
    emptyOutDir: true,
    target: ["chrome111", "firefox121", "safari16.4", "ios16.4"],
    assetsInlineLimit: 0,
    license: { fileName: "licences.txt" },
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: messageChunk, debugName: "messages" }] } },
    },
  },
  // The scan for dependencies does not read tsconfig.json, and would look for React.
  optimizeDeps: { rolldownOptions: { transform: { jsx: { importSource: "preact" } } } },
  server: {
    fs: { allow: [".."] },
    proxy: { "/api": { target: "http://127.0.0.1:8000", ws: true } },
  },
});
