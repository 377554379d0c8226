import { isAsking, takesTyping } from './dom.js';

export const DIRECTIONS = ['Up', 'Left', 'Down', 'Right'];
const NAMED_KEYS =
  'Enter Space Escape Up Down Left Right Tab Backspace Delete Shift Control Alt Home End PageUp PageDown'.split(' ');
export const KEY_SIGNS = { Up: '↑', Left: '←', Down: '↓', Right: '→', Escape: 'Esc' };

/** The stage's name for a key, or none. A letter is as the layout has it, unless that is not Latin. */
function keyName({ key = '', code = '' }) {
  const named = key === ' ' ? 'Space' : key.replace(/^Arrow/, '');
  if (NAMED_KEYS.includes(named) || /^[a-z0-9]$/i.test(key)) {
    return named.length === 1 ? named.toUpperCase() : named;
  }
  return /^(?:Key|Digit)(.)$/.exec(code)?.[1];
}

/** The keys that the game uses, sorted for a pad: a key for each direction that it has, and the rest. */
export class KeyLayout {
  /** @param {{name: string, caption: string, needed?: boolean}[]} keys */
  constructor(keys) {
    const needed = keys.filter((key) => key.needed);
    const has = (name) => needed.some((key) => key.name === name);
    const letters = ['W', 'A', 'S', 'D'];
    const steering = DIRECTIONS.some(has) || !((has('W') && has('S')) || (has('A') && has('D'))) ? DIRECTIONS : letters;
    /** In the order of `DIRECTIONS`, with a gap for each that is not used. */
    this.directions = steering.map((name) => (has(name) ? name : undefined));
    const [up, left, down, right] = this.directions;
    /** With no Down, Up jumps or thrusts, and belongs under the other thumb. */
    this.jump = !down && (left || right) ? up : undefined;
    const rank = (key) => ({ Space: -1, Enter: 1, P: 2, Escape: 3 })[key.name] ?? 0;
    /** What is pressed all the time comes first, and what starts or pauses last. */
    this.actions = needed.filter((key) => !steering.includes(key.name)).sort((one, other) => rank(one) - rank(other));
    /** Those that only work a menu, or do what another key does. */
    this.spare = keys.filter((key) => !key.needed).map((key) => key.name);
  }
}

/** Holds a key down for as long as any finger, button or real key holds it. */
export class HeldKeys {
  #bySource = new Map();
  #onPress;
  #onRelease;

  /** @param {(key: string) => void} onPress and `onRelease` likewise */
  constructor(onPress, onRelease) {
    this.#onPress = onPress;
    this.#onRelease = onRelease;
  }

  /** @param {string[]} keys all that this source holds now */
  set(source, keys) {
    const before = this.#all();
    this.#bySource.set(source, keys);
    if (keys.length === 0) {
      this.#bySource.delete(source);
    }
    const after = this.#all();
    before.filter((key) => !after.includes(key)).forEach(this.#onRelease);
    after.filter((key) => !before.includes(key)).forEach(this.#onPress);
  }

  has(key) {
    return this.#all().includes(key);
  }

  releaseAll() {
    [...this.#bySource.keys()].forEach((source) => this.set(source, []));
  }

  #all() {
    return [...new Set([...this.#bySource.values()].flat())];
  }
}

/** @param {(key: string) => boolean} isForGame whether a key is taken from the browser */
export function listenToKeyboard(held, isForGame) {
  addEventListener('keydown', (event) => {
    const key = keyName(event);
    const shortcut =
      (event.ctrlKey && key !== 'Control' && !held.has('Control')) ||
      event.metaKey ||
      (event.shiftKey && key === 'Tab' && !held.has('Shift')) ||
      (event.altKey && key !== 'Alt' && !held.has('Alt'));
    const isForControl =
      event.target.closest?.('#toolbar, #chart-bar, #inputs') &&
      (takesTyping(event.target) || NAMED_KEYS.includes(key));
    if (event.repeat && key === 'Enter' && isAsking()) {
      event.preventDefault();
    }
    if (key && !shortcut && !isAsking() && !isForControl && isForGame(key)) {
      event.preventDefault();
      if (!event.repeat) {
        held.set(event.code || key, [key]);
      }
    }
  });
  addEventListener('keyup', (event) => held.set(event.code || keyName(event), []));
  addEventListener('blur', () => held.releaseAll());
}
