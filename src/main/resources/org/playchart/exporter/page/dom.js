// What the other scripts share.

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/** A new element. Texts among its children stay text. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {number} rgb 0xRRGGBB */
export const cssColour = (rgb, alpha = 1) => `rgba(${(rgb >> 16) & 255},${(rgb >> 8) & 255},${rgb & 255},${alpha})`;

/** Gzip in Base64, as bytes. */
export function unpacked(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) {
    bytes[at] = letters.charCodeAt(at);
  }
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

/** Shows a few words over the game for a while. */
export function toast(text) {
  const shown = byId('toast');
  shown.textContent = text;
  shown.getAnimations().forEach((fade) => fade.cancel());
  shown.animate({ opacity: [1, 1, 0], offset: [0, 0.9, 1] }, 7000);
}

export const takesTyping = (control) => control.matches('select, input:not([type=checkbox], [type=range])');

export const isAsking = () => byId('question').open;

/**
 * Pauses the game with a question. Escape closes it with no answer.
 * @param {(Node|string)[]} body
 * @param {Record<string, () => (boolean|void)>} answers the first is the default; one that gives false keeps it open
 */
export function ask(title, body, answers) {
  const dialog = byId('question');
  byId('question-title').textContent = title;
  byId('question-body').replaceChildren(...body);
  byId('answers').replaceChildren(
    ...Object.entries(answers).map(([caption, action], index) =>
      element(
        'button',
        {
          type: index === 0 ? 'submit' : 'button',
          onclick(event) {
            event.preventDefault();
            // The answer may have led to another question.
            if (action() !== false && event.target.isConnected) {
              dialog.close();
            }
          },
        },
        caption
      )
    )
  );
  dialog.showModal();
  const first = dialog.querySelector('input, select') ?? byId('answers').firstChild;
  first.focus({ preventScroll: true });
  first.select?.();
}
