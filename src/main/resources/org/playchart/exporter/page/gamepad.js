/** Turns gamepads into the game's keys. Buttons are numbered as in the standard mapping of the Gamepad API. */
class Gamepads {
  static #NAMES = ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start'];
  static #D_PAD = [12, 14, 13, 15];
  static #DEAD_ZONE = 0.45;

  #directions;
  /** The key of each button. */
  #keys = [];

  /** @param {KeyLayout} layout */
  constructor(layout) {
    const [up, left, down, right] = layout.directions;
    const names = layout.actions.map((key) => key.name);
    const pause = names.filter((name) => name === 'P' || name === 'Escape');
    const others = names.filter((name) => !pause.includes(name));
    this.#directions = layout.directions;
    this.#keys = [...(up && !down && (left || right) ? [up] : []), ...others].slice(0, 8);
    this.#keys[9] = names.includes('Enter') && pause.length < 2 ? 'Enter' : pause.shift();
    this.#keys[8] = pause.shift();
  }

  /** The buttons that press a key, for the help. */
  buttonsOf(key) {
    return [...(this.#directions.includes(key) ? ['Stick'] : []), ...Gamepads.#NAMES.filter((name, index) => this.#keys[index] === key)];
  }

  /** @param {boolean} inMenu whether a menu or a question is shown, in which the arrows move and A or Start picks */
  held(inMenu) {
    const directions = inMenu ? DIRECTIONS : this.#directions;
    const keys = inMenu ? Object.assign([], { 0: 'Enter', 9: 'Enter' }) : this.#keys;
    return Gamepads.#connected().flatMap(({ axes: [x = 0, y = 0], buttons }) => [
      ...directions.filter((key, index) => [-y, -x, y, x][index] > Gamepads.#DEAD_ZONE || buttons[Gamepads.#D_PAD[index]]?.pressed),
      ...keys.filter((key, index) => buttons[index]?.pressed),
    ]).filter(Boolean);
  }

  static #connected() {
    try {
      return navigator.getGamepads().filter(Boolean);
    } catch (forbiddenInThisFrame) {
      return [];
    }
  }
}
