import { DIRECTIONS } from './keys.js';

/** Turns gamepads into the game's keys. Buttons are numbered as in the standard mapping of the Gamepad API. */
export class Gamepads {
  static #NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start'];
  static #D_PAD = [12, 14, 13, 15];
  static #DEAD_ZONE = 0.45;

  #directions;
  /** The keys of each button. */
  #keys;

  /** @param {KeyLayout} layout */
  constructor(layout) {
    const names = layout.actions.map((key) => key.name);
    const pause = names.filter((name) => name === 'P' || name === 'Escape');
    const others = names.filter((name) => !pause.includes(name));
    const confirm = layout.spare.includes('Enter') ? 'Enter' : undefined;
    const actions = [layout.jump, ...others].filter(Boolean);
    const start = pause.length < 2 && names.includes('Enter') ? 'Enter' : (pause.shift() ?? confirm);
    this.#directions = layout.directions.map(
      (key, index) => key ?? layout.spare.find((name) => name === DIRECTIONS[index])
    );
    this.#keys = Gamepads.#NAMES.map(
      (button, index) =>
        ({
          A: [actions[0], confirm],
          Back: [pause[0]],
          Start: [start],
        })[button] ?? [actions[index]]
    );
  }

  /** The buttons that press a key, for the help. */
  buttonsOf(key) {
    return [
      ...(this.#directions.includes(key) ? ['Stick'] : []),
      ...Gamepads.#NAMES.filter((_, index) => this.#keys[index].includes(key)),
    ];
  }

  /** @param {boolean} inMenu whether a menu or a question is shown, in which the arrows move and A or Start picks */
  held(inMenu) {
    const directions = inMenu ? DIRECTIONS : this.#directions;
    const keys = inMenu
      ? Gamepads.#NAMES.map((button) => (button === 'A' || button === 'Start' ? ['Enter'] : []))
      : this.#keys;
    return Gamepads.#connected()
      .flatMap(({ axes: [x = 0, y = 0], buttons }) => [
        ...directions.filter(
          (_, index) => [-y, -x, y, x][index] > Gamepads.#DEAD_ZONE || buttons[Gamepads.#D_PAD[index]]?.pressed
        ),
        ...keys.filter((_, index) => buttons[index]?.pressed).flat(),
      ])
      .filter(Boolean);
  }

  static #connected() {
    try {
      return navigator.getGamepads().filter(Boolean);
    } catch (_forbiddenInThisFrame) {
      return [];
    }
  }
}
