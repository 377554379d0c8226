// Runs the game in Node. Phaser needs a page even to draw nothing, and jsdom has neither a canvas nor images.
import { readFileSync } from "node:fs";
import { JSDOM } from "jsdom";
import { play } from "./game.mjs";

const { window } = new JSDOM("", { pretendToBeVisual: true, runScripts: "outside-only" });
const context = new Proxy({}, { get: () => () => ({ data: [0, 0, 0, 0] }) });
window.HTMLCanvasElement.prototype.getContext = () => context;
window.focus = () => {};
window.Image = class {
  width = 1;
  height = 1;
  set src(address) {
    setTimeout(() => this.onload?.());
  }
};
window.eval(readFileSync("node_modules/phaser/dist/phaser.js", "utf8"));
play(window.Phaser, true, () => process.exit());
