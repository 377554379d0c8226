// Runs each case of cases.json on XState, and prints the innermost active states after each step.
import { readFileSync } from "node:fs";
import { createActor, createMachine } from "xstate";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

const leaves = (value) =>
  typeof value === "string"
    ? [value]
    : Object.entries(value).flatMap(([key, inner]) => (Object.keys(inner).length > 0 ? leaves(inner) : [key]));

// XState's own simulated clock jumps to the end of a wait, so a timer started on the way would be late.
class Clock {
  now = 0;
  timers = new Set();

  setTimeout(fire, delay) {
    const timer = { fire, due: this.now + delay };
    this.timers.add(timer);
    return timer;
  }

  clearTimeout(timer) {
    this.timers.delete(timer);
  }

  advance(millis) {
    const end = this.now + millis;
    for (let next; (next = [...this.timers].sort((a, b) => a.due - b.due)[0])?.due <= end; ) {
      this.timers.delete(next);
      this.now = next.due;
      next.fire();
    }
    this.now = end;
  }
}

for (const { file, steps } of read("cases.json")) {
  let near = false;
  const clock = new Clock();
  const actor = createActor(createMachine(read(file), { guards: { near: () => near } }), { clock }).start();
  const active = () => leaves(actor.getSnapshot().value).map((name) => name.replace(" ", "_")).sort().join(" ");
  const trace = [active()];
  for (const step of steps) {
    if (step === "near") near = !near;
    else if (/^\d+$/.test(step)) clock.advance(Number(step));
    else actor.send({ type: step });
    trace.push(active());
  }
  console.log(`${file}: ${trace.join(", ")}`);
}
