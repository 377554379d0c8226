import { byId, element } from './dom.js';
import { KEY_SIGNS } from './keys.js';

/** Makes a button for each key that the game needs. A finger may slide from one to the next. */
export function addTouchControls(layout, held) {
  const button = (name, caption = '') => {
    const made = element(
      'button',
      { tabIndex: -1, ariaLabel: caption ? `${name}: ${caption}` : name },
      element('b', {}, KEY_SIGNS[name] ?? name),
      element('small', {}, caption.split(',')[0])
    );
    made.dataset.keys = name;
    return made;
  };
  const [up, left, down, right] = layout.directions;
  const columns = left || right ? [left, undefined, right] : [undefined];
  const pad = byId('directions');
  const vertical = (up && !layout.jump) || down;
  const cells = vertical
    ? [up, undefined, down]
        .filter((_, row) => row !== 1 || columns.length > 1)
        .flatMap((row) => columns.map((column) => [row, column].filter(Boolean)))
    : [left, right].filter(Boolean).map((key) => [key]);
  pad.className = !vertical ? 'across' : columns.length > 1 ? 'cross' : 'upright';
  pad.append(
    ...cells.map((keys) => {
      const cell = keys.length === 1 ? button(keys[0]) : element('span', {});
      cell.dataset.keys = keys.join(' ');
      return cell;
    })
  );
  byId('actions').append(
    ...(layout.jump ? [button(layout.jump)] : []),
    ...layout.actions.map((key) => button(key.name, key.caption))
  );

  const controls = byId('touch');
  const fingers = new Set();
  const track = (event) => {
    const keys =
      fingers.has(event.pointerId) &&
      document.elementFromPoint(event.clientX, event.clientY)?.closest('[data-keys]')?.dataset.keys;
    held.set(event.pointerId, keys ? keys.split(' ') : []);
    controls.querySelectorAll('button').forEach((each) => each.classList.toggle('held', held.has(each.dataset.keys)));
  };
  controls.addEventListener('pointerdown', (event) => {
    event.preventDefault();
    fingers.add(event.pointerId);
    track(event);
  });
  addEventListener('pointermove', (event) => fingers.has(event.pointerId) && track(event));
  for (const end of ['pointerup', 'pointercancel']) {
    addEventListener(end, (event) => fingers.delete(event.pointerId) && track(event));
  }
  controls.addEventListener('contextmenu', (event) => event.preventDefault());
}
