// Usage: node xstate.mjs WORKLOAD COUNTED_PER_EVENT
// Prints the nanoseconds of processor time that one event takes in XState, at the median of five turns.
import assert from "node:assert";
import { createActor, createMachine } from "xstate";

let counted = 0;
const count = () => counted++;

const ring = (...names) => ({
  initial: names[0],
  states: Object.fromEntries(
    names.map((name, i) => [name, { entry: count, on: { GO: names[(i + 1) % names.length] } }]),
  ),
});

const branch = (side, other, depth) => ({
  id: side + depth,
  entry: count,
  exit: count,
  ...(depth < 4
    ? { initial: "inner", states: { inner: branch(side, other, depth + 1) } }
    : { on: { GO: { target: `#${other}4`, guard: () => counted >= 0 } } }),
});

const charts = {
  FLAT: ring("A", "B", "C", "D"),
  NESTED: { initial: "A", states: { A: branch("A", "B", 1), B: branch("B", "A", 1) } },
  PARALLEL: { type: "parallel", states: Object.fromEntries([0, 1, 2, 3].map((i) => [`R${i}`, ring("Off", "On")])) },
};

const actor = createActor(createMachine(charts[process.argv[2]])).start();
const go = { type: "GO" };
const events = 20_000;

function turn() {
  counted = 0;
  const began = process.cpuUsage();
  for (let i = 0; i < events; i++) actor.send(go);
  const { user, system } = process.cpuUsage(began);
  assert.equal(counted, events * Number(process.argv[3]));
  return ((user + system) * 1000) / events;
}

const warm = Array.from({ length: 10 }, turn).slice(5);
console.log(String(warm.sort((a, b) => a - b)[2]));
