// Usage: node probe_node.mjs OUTPUT, in an export's folder. Saves the state of each case.
import { readFileSync, writeFileSync } from "node:fs";
import { probe } from "./probes.mjs";
import { load } from "./shotglass.mjs";

const shotglass = await load(readFileSync("presets.shotglass"));
for (const entry of JSON.parse(readFileSync("cases.json", "utf8"))) {
  writeFileSync(`${process.argv[2]}/${entry.number}.json`, JSON.stringify(probe(shotglass, entry).state));
}
