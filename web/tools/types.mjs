// Writes src/protocol.gen.ts from the server's own types. With --check, only compares.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const TARGET = new URL("../src/protocol.gen.ts", import.meta.url);

const schema = execFileSync(process.env.PYTHON ?? "python", ["-m", "app.protocol.schema"], {
  cwd: new URL("../..", import.meta.url),
  encoding: "utf8",
});
const types = await compile(JSON.parse(schema), "Protocol", {
  bannerComment: "// Made from app/protocol/ and the games' wire types by `npm run types`.",
  additionalProperties: false,
  unreachableDefinitions: true,
  style: { printWidth: 100 },
});

if (!process.argv.includes("--check")) writeFileSync(TARGET, types);
else if (readFileSync(TARGET, "utf8") !== types) {
  console.error("web/src/protocol.gen.ts is stale: run `npm run types` in web/.");
  process.exitCode = 1;
}
