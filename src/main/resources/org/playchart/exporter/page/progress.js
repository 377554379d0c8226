/** `localStorage`, which a browser may refuse to a frame or in a private window, and which may be full. */
export const storage = {
  read(key) {
    try {
      return JSON.parse(localStorage.getItem(key));
    } catch (_refusedOrDamaged) {
      return null;
    }
  },

  /** Returns whether it was stored. */
  write(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch (_refusedOrFull) {
      return false;
    }
  },

  keys() {
    try {
      return Object.keys(localStorage);
    } catch (_refused) {
      return [];
    }
  },
};

/**
 * Keeps a game's save and the script of its run. All files on a disk share one storage, as do all games on a site such
 * as itch.io, and a new upload has a new address. So each version of each game has a key of its own, made of its
 * content, and an earlier version is known by its title and its states.
 */
export class Progress {
  /** Hours of keys, and a fifth of what a whole site may store. */
  static #LONGEST_SCRIPT = 1_000_000;

  #prefix;
  #key;
  #states;

  /** @param {string} project its JSON */
  constructor(title, project) {
    const idsIn = (state) => [state.id ?? state.name, ...(state.states ?? []).flatMap(idsIn)];
    this.#prefix = `playchart ${JSON.stringify(title)} `;
    this.#key = this.#prefix + digest(project);
    this.#states = JSON.parse(project).charts.flatMap(idsIn).map(digest);
  }

  /** @returns {{save?: string, script?: string}} with no script if it is from an earlier version */
  load() {
    const own = storage.read(this.#key);
    return own ?? { save: this.#otherVersions().at(-1)?.save };
  }

  /** The listener is called whenever another tab stores this game's progress. */
  onChangeElsewhere(listener) {
    addEventListener('storage', ({ key, newValue }) => key === this.#key && newValue && listener());
  }

  /** With no arguments, it notes that the player has started again. Returns whether it could be stored. */
  store(save, script) {
    const entry = { time: Date.now(), states: this.#states.slice(0, 200), save };
    const whole = { ...entry, script: script?.length <= Progress.#LONGEST_SCRIPT ? script : undefined };
    if (storage.write(this.#key, whole)) {
      return true;
    }
    // A script is far larger than a save, and the run can be recorded anew from that.
    this.#otherVersions().forEach(({ key, ...other }) => storage.write(key, { ...other, script: undefined }));
    return storage.write(this.#key, whole) || storage.write(this.#key, entry);
  }

  /** Oldest first. */
  #otherVersions() {
    const states = new Set(this.#states);
    return storage
      .keys()
      .filter((key) => key.startsWith(this.#prefix) && key !== this.#key)
      .map((key) => ({ ...storage.read(key), key }))
      .filter((other) => 2 * other.states?.filter?.((state) => states.has(state)).length > other.states?.length)
      .sort((one, other) => one.time - other.time);
  }
}

/** A short name for a text: its remainder, as a number in base 127, by a large prime. */
function digest(text) {
  let rest = 0;
  for (let at = 0; at < text.length; at++) {
    rest = (rest * 127 + text.charCodeAt(at)) % 35184372088777;
  }
  return rest.toString(36);
}
