// Writes src/generated/ from the JSON schemas that tools/page_types.py prints.

import { mkdirSync, writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const OPTIONS = { additionalProperties: false, maxItems: -1, unreachableDefinitions: true };

function plainer(types) {
  return JSON.parse(JSON.stringify(types), (key, value) => {
    // Every field has a title, and each would become a type of its own.
    if (key === "title" && typeof value === "string") return undefined;
    // A dictionary whose keys are literals has them all.
    const names = value?.propertyNames;
    const keys = names && (types[names.$ref?.split("/").at(-1)] ?? names).enum;
    if (!keys) return value;
    const properties = Object.fromEntries(keys.map((each) => [each, value.additionalProperties]));
    return { type: "object", properties, required: keys };
  });
}

mkdirSync("src/generated", { recursive: true });
for (const [name, types] of Object.entries(await json(process.stdin))) {
  const schema = { type: "object", $defs: plainer(types) };
  writeFileSync(`src/generated/${name}.ts`, await compile(schema, "Schema", OPTIONS));
}
