import { StageCanvas } from './canvas.js';
import { byId, unpacked } from './dom.js';
import { Page } from './page.js';
import { Speaker } from './sound.js';

/** Unpacks the player and the game, and starts them. */
async function load() {
  const data = JSON.parse(byId('game').textContent);
  const binaries = JSON.parse(byId('binaries').textContent);
  const images = new Map();
  const [{ exports }] = await Promise.all([
    unpacked(binaries.player).then((wasm) => TeaVM.wasmGC.load(new Uint8Array(wasm))),
    ...binaries.fonts.map(async ({ content, ...face }) =>
      document.fonts.add(await new FontFace('Inter', await unpacked(content), face).load())
    ),
  ]);
  const sounds = new Map();
  await Promise.all(
    Object.entries(data.files).map(async ([name, content]) => {
      const bytes = await unpacked(content);
      if (!/\.(wav|ogg)$/i.test(name)) {
        images.set(name, await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: 'none' }));
      } else {
        sounds.set(name, bytes);
      }
    })
  );
  const canvas = new StageCanvas(data.field ?? [1, 1], images);
  const player = exports.open(data.project, canvas);
  byId('notice').hidden = true;
  byId('page').hidden = false;
  return { player, page: new Page(data, player, data.field && new Speaker(exports.samples(), sounds), canvas) };
}

if (window.playchartSupported) {
  const loaded = load();
  loaded.catch((error) => {
    byId('notice').hidden = false;
    byId('page').hidden = true;
    byId('notice-text').textContent =
      `This game could not be started. Please try a current Chrome, Edge, Firefox or Safari. (${error.message})`;
  });
  window.playchart = {
    run: async (script) => (await loaded).player.run(script).split('\n'),
    save: async (script) =>
      script === undefined ? (await loaded).page.save() : (await loaded).player.saveAfter(script),
  };
}
