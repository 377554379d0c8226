import { ask, byId, cssColour, element } from './dom.js';

/** The automatic screen, as real buttons and text. Its model comes from the player's `ScreenModel`. */
export class MenuScreen {
  #root = byId('screen');
  #choices = byId('choices');
  #shown = {};
  #model;
  #state;
  #game;
  #changed;

  /** @param {() => void} changed is called after the player has done something to the game */
  constructor(changed) {
    this.#changed = changed;
  }

  /** As in the preview, all is drawn larger on a large screen. */
  fit(width, height) {
    this.#root.style.fontSize = `${Math.max(1, Math.min(width / 560, height / 420, 1.6)) * 10}px`;
  }

  /** Only what has changed is made anew, so that no tap, focus or typing is lost. */
  show(game) {
    if (game !== this.#game) {
      this.#shown = {};
    }
    this.#game = game;
    const model = JSON.parse(game.screen());
    this.#model = model;
    const top = model.layers.at(-1);
    const update = (id, data, draw) => {
      const json = JSON.stringify(data);
      if (this.#shown[id] !== json) {
        this.#shown[id] = json;
        draw(byId(id));
      }
    };
    const fill = (id, data, make) => update(id, data, (holder) => holder.replaceChildren(...make(data)));
    update('screen', [model.layers[0].from, top.card, model.layers.length, model.choices.length], (screen) => {
      const colours = { from: model.layers[0].from, to: model.layers[0].to, card: top.card };
      Object.entries(colours).forEach(([name, rgb]) => screen.style.setProperty(`--${name}`, cssColour(rgb)));
      screen.classList.toggle('overlay', model.layers.length > 1);
      screen.classList.toggle('no-choices', model.choices.length === 0);
    });
    fill('variables', model.variables, (chips) => chips.map((chip) => element('li', {}, chip)));
    fill('covered', model.layers.slice(0, -1).slice(0, 1), (covered) => covered.flatMap(layerWords));
    fill('words', { ...top, regions: [] }, layerWords);
    fill('regions', top.regions, (regions) => [regions.join('  ·  ')]);
    fill('messages', model.messages.slice(-2), (messages) =>
      messages.map(({ text, fault }) => element('p', { className: fault ? 'fault' : '' }, text))
    );
    fill('timers', model.timers, (timers) =>
      timers.map(({ name, left, progress }) =>
        element('p', { style: `--done: ${100 * progress}%` }, element('span', {}, name), left)
      )
    );
    update(
      'inputs',
      model.inputs.map((input) => input.name),
      (holder) => holder.replaceChildren(...model.inputs.map((input) => this.#inputControl(input)))
    );
    update('choices', [top.state, model.choices], () => this.#showChoices(top.state));
  }

  /** Acts on a key, by the stage's name for it, and returns whether that picked a choice. */
  press(key) {
    const buttons = [...this.#choices.children];
    const open = buttons.filter((button) => button.ariaDisabled !== 'true');
    const current = open.indexOf(this.#choices.querySelector('.current'));
    if (key === 'Up' || key === 'Down') {
      open.at((current + (key === 'Up' ? -1 : 1)) % open.length)?.focus();
    }
    const picked = key === 'Enter' || key === 'Space' ? open[current] : buttons[key - 1];
    picked?.click();
    return open.includes(picked);
  }

  #showChoices(state) {
    const { choices } = this.#model;
    const holder = this.#choices;
    const hadFocus =
      document.activeElement === document.body || document.activeElement.closest('#choices, #view:focus') !== null;
    const answers = choices.some((choice) => !choice.general);
    [...holder.children].slice(choices.length).forEach((button) => button.remove());
    choices.forEach(({ caption, reason, general }, index) => {
      const button = holder.children[index] ?? holder.appendChild(this.#button(index));
      button.ariaDisabled = String(reason !== '');
      button.classList.toggle('general', answers && general);
      button.replaceChildren(
        element('kbd', { ariaHidden: 'true' }, index < 9 ? index + 1 : '·'),
        element('span', { dir: 'auto' }, caption.trim() || '…'),
        element('small', { lang: 'en' }, reason)
      );
    });
    // A shop keeps its place after a purchase, but a new speech is read from its start.
    const kept = state === this.#state && holder.querySelector('.current:not([aria-disabled=true])');
    const first = kept || holder.querySelector(':not([aria-disabled=true]):is(button)');
    this.#highlight(first);
    if (state !== this.#state) {
      byId('scroller').scrollTop = 0;
    }
    if (hadFocus && document.hasFocus()) {
      (first ?? byId('view')).focus({ preventScroll: true });
    }
    this.#state = state;
  }

  #button(index) {
    const button = element('button', {
      onclick: () => this.#pick(index),
      onfocus: () => this.#highlight(button),
      onmousemove: () => this.#highlight(button),
    });
    return button;
  }

  #highlight(button) {
    [...this.#choices.children].forEach((each) =>
      each.classList.toggle('current', each === button && each.ariaDisabled !== 'true')
    );
  }

  #pick(index) {
    const { caption, reason, fields } = this.#model.choices[index];
    const controls = fields.map(valueControl);
    const mistake = element('p', { className: 'fault', role: 'alert' });
    const send = () => {
      mistake.textContent =
        controls.find((control) => !control.validity.valid)?.validationMessage ??
        this.#game.choose(index, JSON.stringify(controls.map(typedValue)));
      this.#changed();
      return mistake.textContent === '';
    };
    if (reason === '' && fields.length > 0) {
      ask(caption, [...controls.map((control, at) => element('label', {}, fields[at].name, control)), mistake], {
        OK: send,
        Cancel() {},
      });
    } else if (reason === '') {
      send();
    }
  }

  #inputControl(input) {
    const control = valueControl(input);
    const reading = element('output', {}, input.range ? input.value : '');
    control.oninput = () => {
      control.setCustomValidity(this.#game.set(input.name, typedValue(control)));
      reading.textContent = input.range ? control.value : '';
      this.#changed();
    };
    return element('label', {}, input.name, control, reading);
  }
}

function layerWords({ path, title, says, notes }) {
  const paragraphs = (texts, className) =>
    texts.flatMap((text) => text.split(/\n\s*\n/)).map((text) => element('p', { className, dir: 'auto' }, text));
  return [
    element('p', { className: 'path' }, path),
    ...(title ? [element('h2', { className: says.length === 0 ? 'alone' : '', dir: 'auto' }, title)] : []),
    ...paragraphs(says, ''),
    ...paragraphs(notes, 'note'),
  ];
}

function valueControl({ kind, value, options, range }) {
  if (kind === 'BOOL') {
    return element('input', { type: 'checkbox', checked: value === 'true' });
  }
  if (kind === 'ENUM') {
    return element('select', {}, ...options.map((option) => new Option(option, option, false, option === value)));
  }
  const step = kind === 'INT' ? 1 : range ? 10 ** Math.floor(Math.log10(range[1] - range[0]) - 1.5) : 'any';
  return element(
    'input',
    kind === 'TEXT'
      ? { value }
      : range
        ? { type: 'range', min: range[0], max: range[1], step, value }
        : { type: 'number', step, value }
  );
}

const typedValue = (control) => (control.type === 'checkbox' ? String(control.checked) : control.value);
