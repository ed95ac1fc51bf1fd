// Writes the baked file's types and its validator from the JSON Schema, so that the package needs no other at run time.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { URL } from "node:url";
import Ajv from "ajv";
import standalone from "ajv/dist/standalone/index.js";
import { compile } from "json-schema-to-typescript";

const text = readFileSync(new URL("../../../../docs/schema/baked.schema.json", import.meta.url), "utf8");
const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });

const types = await compile({ ...JSON.parse(text), title: "BakedFile" }, "BakedFile", { format: false });
writeFileSync(new URL("baked.ts", folder), types);

// A later Fulcrum may add keys. A union is told apart by its tag, so that an error is about the kind that was meant.
const lenient = JSON.parse(text, (key, value) =>
  key === "additionalProperties" && value === false ? undefined : value,
);
for (const union of Object.values(lenient.definitions).filter((definition) => definition.oneOf)) {
  const first = lenient.definitions[union.oneOf[0].$ref.split("/").pop()];
  Object.assign(union, { type: "object", discriminator: { propertyName: first.required[0] } });
}
const ajv = new Ajv({ discriminator: true, inlineRefs: false, loopRequired: 1, code: { source: true, esm: true } });
writeFileSync(new URL("validate.ts", folder), `// @ts-nocheck\n${standalone(ajv, ajv.compile(lenient))}`);
