import { ask, byId, element, takesTyping } from './dom.js';
import { KEY_SIGNS } from './keys.js';
import { storage } from './progress.js';

const SETTINGS = 'playchart settings';
const PHONE = '(pointer: coarse) and (max-width: 640px), (pointer: coarse) and (max-height: 500px)';

/** Sets up the controls above the game. */
export function addToolbar(page, data, speaker, gamepads) {
  const settings = storage.read(SETTINGS) ?? {};
  const remember = (change) => storage.write(SETTINGS, Object.assign(settings, change));
  const toggle = (id, start, apply) => {
    const set = (pressed) => {
      byId(id).ariaPressed = String(pressed);
      apply(pressed);
    };
    byId(id).onclick = () => set(byId(id).ariaPressed !== 'true');
    set(start);
  };

  byId('mute').hidden = !speaker;
  toggle('mute', settings.muted === true, (muted) => speaker?.mute(muted));
  byId('mute').addEventListener('click', () => remember({ muted: byId('mute').ariaPressed === 'true' }));

  byId('show-chart').hidden = data.charts.length === 0;
  // On a phone, the stage and its touch controls need all the room.
  const cramped = data.keys.length > 0 && matchMedia(PHONE).matches;
  toggle('show-chart', data.charts.length > 0 && !cramped, (shown) => (byId('chart').hidden = !shown));

  const languages = byId('language');
  const tags = Object.keys(data.translations);
  const wanted = settings.language ?? navigator.language;
  languages.hidden = tags.length === 0;
  languages.append(...tags.map((tag) => new Option(languageName(tag), tag)));
  languages.value =
    tags.find((tag) => tag === wanted) ?? tags.find((tag) => tag.split('-')[0] === wanted.split('-')[0]) ?? '';
  languages.onchange = () => {
    remember({ language: languages.value });
    page.translate(languages.value);
    page.focus();
  };
  page.translate(languages.value);

  byId('full-screen').hidden = !document.fullscreenEnabled;
  byId('full-screen').onclick = () => document.querySelector('main').requestFullscreen();
  byId('save-run').onclick = () => page.saveRun();
  byId('restart').onclick = () =>
    ask('Start again?', ['Your progress will be lost, and so will the run, unless you have saved it.'], {
      'Start again': () => page.restart(),
      Cancel() {},
    });
  byId('show-help').onclick = () => {
    ask('How to play', [byId('help').content.cloneNode(true)], { Close() {} });
    const row = (tag, ...cells) => element('tr', {}, ...cells.map((cell) => element(tag, {}, cell)));
    const keys =
      data.keys.length > 0
        ? data.keys.map(({ name, caption }) => [KEY_SIGNS[name] ?? name, caption, gamepads.buttonsOf(name).join(', ')])
        : [
            ['↑ ↓', 'Move through the choices', 'Stick'],
            ['Enter', 'Pick one', 'A'],
            ['1–9', 'Pick by number', ''],
          ];
    byId('help-keys').append(
      row('th', 'Key', '', 'Gamepad'),
      ...keys.map(([key, ...rest]) => row('td', element('kbd', {}, key), ...rest))
    );
  };

  // After a click, Space and Enter must go to the game, and not press the button again.
  for (const bar of ['toolbar', 'chart', 'inputs'].map(byId)) {
    bar.addEventListener(
      'click',
      (event) => event.detail > 0 && setTimeout(() => takesTyping(document.activeElement) || page.focus())
    );
  }
  byId('chart-choice').addEventListener('change', () => page.focus());
  byId('question').addEventListener('close', () => page.focus());
}

/** In that language itself. */
function languageName(tag) {
  try {
    const name = new Intl.DisplayNames([tag], { type: 'language' }).of(tag);
    return name[0].toLocaleUpperCase(tag) + name.slice(1);
  } catch (_unknownTag) {
    return tag;
  }
}
