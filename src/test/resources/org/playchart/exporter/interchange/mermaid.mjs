// Prints how many states Mermaid finds in each diagram of cases.json.
import { readFileSync } from "node:fs";
import { JSDOM } from "jsdom";

globalThis.window = new JSDOM("").window;
globalThis.document = window.document;
const { default: mermaid } = await import("mermaid");

for (const text of JSON.parse(readFileSync("cases.json", "utf8"))) {
  try {
    await mermaid.parse(text);
    const { db } = await mermaid.mermaidAPI.getDiagramFromText(text);
    const states = db.getData().nodes.filter(node => !/^(note|noteGroup|divider|stateStart)$/.test(node.shape));
    console.log(states.length);
  } catch (error) {
    console.log(JSON.stringify(error.message));
  }
}
