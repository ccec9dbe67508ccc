// The licences of the libraries and fonts in the page, which each copy of it must carry.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { WEB } from "./paths.js";

const PACKAGE = /node_modules\/(@[^/]+\/)?[^/]+/;

/** One text for the packages that these bundled files come from. */
export function licences(files) {
  const folders = new Set(files.flatMap((file) => PACKAGE.exec(file)?.[0] ?? []));
  return [...folders].sort().map(licenceOf).join("\n\n\n");
}

function licenceOf(folder) {
  const read = (name) => readFileSync(join(WEB, folder, name), "utf8").trim();
  const { name, version, license, author } = JSON.parse(read("package.json"));
  const file = readdirSync(join(WEB, folder)).find((each) => /^licen[cs]e/i.test(each));
  const text = file ? read(file) : `By ${author}. https://spdx.org/licenses/${license}.html`;
  return `${name} ${version} (${license})\n${"=".repeat(72)}\n${text}`;
}
