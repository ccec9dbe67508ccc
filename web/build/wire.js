// Prints src/app/server/wire.ts from the OpenAPI document that it reads on standard input.

import { json } from "node:stream/consumers";
import { compile } from "json-schema-to-typescript";

const BANNER = `// Generated from the server's OpenAPI document. To refresh it, in web/:
// python -m tablee.server.openapi | node build/wire.js > src/app/server/wire.ts`;

// Every field has a title, and each would become a type of its own.
const untitled = (key, value) => (key === "title" && typeof value === "string" ? undefined : value);

const { components } = await json(process.stdin);
const names = Object.keys(components.schemas).filter((name) => /(In|Out|Patch)$/.test(name));
const schema = {
  components: JSON.parse(JSON.stringify(components), untitled),
  anyOf: names.sort().map((name) => ({ $ref: `#/components/schemas/${name}` })),
};
for (const [name, model] of Object.entries(schema.components.schemas)) model.title = name;

process.stdout.write(
  await compile(schema, "Wire", {
    bannerComment: BANNER,
    additionalProperties: false,
    maxItems: -1,
    style: { printWidth: 100, bracketSpacing: true },
  }),
);
