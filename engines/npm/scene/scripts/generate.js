// Writes the baked file's types from its JSON Schema, and a copy of the schema to validate with.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { URL } from "node:url";
import { compile } from "json-schema-to-typescript";

const text = readFileSync(new URL("../../../../docs/schema/baked.schema.json", import.meta.url), "utf8");
const folder = new URL("../src/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });

const types = await compile({ ...JSON.parse(text), title: "BakedFile" }, "BakedFile", { format: false });
writeFileSync(new URL("baked.ts", folder), types);

// The copy allows the keys that a later Fulcrum may add. It picks among alternatives, so that an error is about the one
// that was meant.
const { definitions } = JSON.parse(text);
const lean = JSON.parse(text, (key, value) => {
  if (key === "description" || (key === "additionalProperties" && value === false)) {
    return undefined;
  } else if (value?.anyOf) {
    return { if: { type: "null" }, else: value.anyOf[0] };
  } else if (value?.oneOf) {
    const kinds = value.oneOf.map((kind) => definitions[kind.$ref.split("/").pop()]);
    const tag = kinds[0].required[0];
    const names = kinds.map((kind) => kind.properties[tag].const);
    return {
      required: [tag],
      properties: { [tag]: { enum: names } },
      allOf: names.map((name, i) => ({
        if: { required: [tag], properties: { [tag]: { const: name } } },
        then: value.oneOf[i],
      })),
    };
  }
  return value?.allOf?.[0] ?? value;
});
writeFileSync(new URL("schema.ts", folder), `export const schema: object = ${JSON.stringify(lean)};\n`);
