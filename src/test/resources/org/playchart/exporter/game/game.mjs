import { Arcade, Event, State, STATE_LABELS } from "./Arcade.mjs";

const see = (line) => console.log(line);
const label = (state) => (state === null ? "-" : STATE_LABELS[state]);

function attempt(call) {
  try {
    call();
  } catch (error) {
    see(`error ${error.message}`);
  }
}

const screen = (name) => ({
  enter: (previous) => see(`${name} enter ${label(previous)}`),
  exit: (next) => see(`${name} exit ${label(next)}`),
  update: (seconds) => see(`${name} update ${Math.floor(seconds * 1000)}`),
  render: () => see(`${name} render`),
});

const chart = new Arcade({
  playSound(name) {
    see(`sound ${name}`);
    see(`queued ${chart.sendPause()}`);
  },
});
chart.setListener({
  changed: (state, previous) => see(`changed ${label(state)} ${label(previous)}`),
  recorded: (line) => see(`| ${line}`),
});
chart.attach(State.Playing, screen("Playing"));
chart.attach(State.Paused, screen("Paused"));
chart.record();
attempt(() => chart.sendStart());
chart.locked = true;
chart.start(42);
see(`can ${chart.canStart()}`);
chart.locked = false;
chart.sendStart();
chart.update(0.25);
chart.sendScore(5.5);
chart.attach(State.Run, screen("Run"));
chart.update(0.5005);
chart.render();
attempt(() => chart.sendPause());
see(`score ${chart.score} luck ${chart.luck}`);

const saved = JSON.parse(JSON.stringify(chart.save()));
const later = new Arcade({ playSound() {} });
later.attach(State.Paused, screen("Paused"));
see(`misfit ${later.misfit(null)}`);
attempt(() => later.restore({}));
later.restore(saved);
later.send(Event.Start);
see(`says ${later.says()[0]}`);
later.update(0.999);
see(`finished ${later.isFinished} ${later.millis}`);
later.update(0.0005);
see(`finished ${later.isFinished} ${later.millis}`);
