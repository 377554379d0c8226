import { ChartPanel } from './chart.js';
import { ask, byId, element, isAsking, toast } from './dom.js';
import { Gamepads } from './gamepad.js';
import { HeldKeys, KeyLayout, listenToKeyboard } from './keys.js';
import { Progress } from './progress.js';
import { MenuScreen } from './screen.js';
import { addToolbar } from './toolbar.js';
import { addTouchControls } from './touch.js';

/** Runs the game from the display's clock, and joins it to the page's parts. */
export class Page {
  static #STORE_EVERY_MILLIS = 2000;

  #data;
  #player;
  #speaker;
  #canvas;
  #menu = new MenuScreen(() => this.#played());
  #chart;
  #progress;
  #gamepads;
  #held = new HeldKeys(
    (key) => this.#press(key),
    (key) => this.#game.release(key)
  );
  #game;
  #script = '';
  #drawn = false;
  #touched = matchMedia('(pointer: coarse)').matches;
  #stopped = false;
  /** Until the player does something, there is nothing to keep, and another tab's progress is left alone. */
  #worthStoring = false;
  #warned = false;
  #lastFrame;
  #lastStored = 0;

  constructor(data, player, speaker, canvas) {
    const layout = new KeyLayout(data.keys);
    this.#data = data;
    this.#player = player;
    this.#speaker = speaker;
    this.#canvas = canvas;
    this.#chart = data.charts.length > 0 ? new ChartPanel(data.charts) : undefined;
    this.#progress = new Progress(data.title, data.project);
    this.#gamepads = new Gamepads(layout);
    this.#resume();
    addToolbar(this, data, speaker, this.#gamepads);
    addTouchControls(layout, this.#held);
    listenToKeyboard(this.#held, (key) => this.#uses(key) || (!this.#drawn && /^(Up|Down|Enter|Space|\d)$/.test(key)));
    this.#listen();
    this.focus();
    requestAnimationFrame((now) => this.#frame(now));
  }

  focus() {
    if (!isAsking()) {
      ((!this.#drawn && byId('choices').querySelector('.current')) || byId('view')).focus({ preventScroll: true });
    }
  }

  /** @param {string} tag empty for the designer's own texts */
  translate(tag) {
    this.#player.translate(JSON.stringify(this.#data.translations[tag] ?? {}));
    byId('view').lang = tag;
    this.#show();
  }

  restart() {
    this.#progress.store();
    this.#begin(this.#newGame(), '');
    this.#show();
  }

  /** The game as `run --save` would write it. */
  save() {
    return this.#game.halt() ? '' : this.#game.save();
  }

  saveRun() {
    this.#script += this.#game.takeScript();
    const end = this.#stopped ? '' : `${this.#game.expectation()}\n`;
    const now = new Date();
    const stamp = new Date(now - 60000 * now.getTimezoneOffset())
      .toISOString()
      .slice(0, 19)
      .replace('T', ' ')
      .replaceAll(':', '.');
    const link = element('a', {
      href: URL.createObjectURL(
        new Blob([`${this.#data.origin}\n`, this.#script, end], { type: 'application/octet-stream' })
      ),
      download: `${this.#data.title} ${stamp}.play`,
    });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
    toast('Your run is in your downloads. Send it to the game’s designer.');
  }

  #newGame() {
    return this.#player.start(1 + Math.floor(Math.random() * 99999));
  }

  /** @param {string=} script the run so far, if that is known; else it is recorded from the game's save */
  #begin(game, script) {
    const opening = game.takeScript();
    this.#game = game;
    this.#script = script || opening;
    this.#stopped = false;
    this.#worthStoring = false;
    this.#speaker?.stopAll();
  }

  #resume() {
    const { save, script } = this.#progress.load();
    try {
      this.#begin(save ? this.#player.resume(save) : this.#newGame(), script);
    } catch (_misfit) {
      this.#begin(this.#newGame(), '');
      toast('Your earlier progress does not fit this version of the game, so it starts again.');
      return;
    }
    if (save) {
      ask('Welcome back', ['The game is as you left it.'], { Continue() {}, 'Start again': () => this.restart() });
    }
  }

  /** This tab is now behind another, and closing it must not undo what was played there. */
  #offerNewerProgress() {
    this.#worthStoring = false;
    if (!isAsking()) {
      ask('Played in another tab', ['Your progress has changed there.'], {
        'Take that progress': () => {
          this.#resume();
          this.#show();
        },
        'Play on from here'() {},
      });
    }
  }

  #listen() {
    const stage = byId('stage');
    stage.onpointermove = (event) => this.#game.point(...this.#canvas.place(event));
    stage.onpointerdown = (event) => {
      if (event.button === 0) {
        this.#game.point(...this.#canvas.place(event));
        this.#game.click(...this.#canvas.place(event));
        this.#worthStoring = true;
      }
    };
    addEventListener('pointerdown', (event) => (this.#touched ||= event.pointerType === 'touch'), true);
    ['keydown', 'pointerup'].forEach((gesture) => addEventListener(gesture, () => this.#speaker?.unlock(), true));
    addEventListener('error', ({ error }) => error && this.#stop(`The player failed: ${error.message}`));
    addEventListener('pagehide', () => this.#store());
    this.#progress.onChangeElsewhere(() => this.#offerNewerProgress());
    document.addEventListener('visibilitychange', () => {
      this.#speaker?.pause(document.hidden);
      this.#store();
    });
    new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        this.#canvas.fit(width, height);
        this.#menu.fit(width, height);
        this.#show();
      }
    ).observe(byId('view'));
  }

  /** The designer's own keys come before the menu's. Only a gamepad's keys come here during a question. */
  #press(key) {
    this.#speaker?.unlock();
    if (isAsking()) {
      const answers = [...byId('answers').children];
      const current = answers.indexOf(document.activeElement);
      key === 'Enter' ? answers[Math.max(0, current)].click() : answers[(current + 1) % answers.length].focus();
    } else if (
      this.#drawn ||
      this.#game.sendsEvent(key) ||
      (key === 'Space' && this.#uses(key)) ||
      !this.#menu.press(key)
    ) {
      this.#game.hold(key);
      this.#worthStoring = true;
    }
  }

  #uses(key) {
    return this.#data.keys.some(({ name }) => name === key);
  }

  #played() {
    this.#worthStoring = true;
    this.#show();
    this.#store();
  }

  #frame(now) {
    requestAnimationFrame((next) => this.#frame(next));
    const seconds = (now - (this.#lastFrame ?? now)) / 1000;
    this.#lastFrame = now;
    this.#held.set('gamepads', this.#gamepads.held(isAsking() || !this.#drawn));
    this.#speaker?.pause(isAsking() || this.#stopped);
    if (!isAsking() && !this.#stopped && this.#game.elapse(seconds)) {
      this.#speaker?.follow(JSON.parse(this.#game.takeSound()));
      this.#show();
    }
    if (now - this.#lastStored > Page.#STORE_EVERY_MILLIS) {
      this.#lastStored = now;
      this.#store();
    }
  }

  #show() {
    const game = this.#game;
    const wasInMenu = byId('choices').contains(document.activeElement);
    this.#drawn = game.isDrawn();
    byId('stage').hidden = !this.#drawn;
    byId('screen').hidden = this.#drawn;
    byId('touch').hidden = !(this.#drawn && this.#touched && this.#data.keys.length > 0);
    if (this.#drawn) {
      game.paint();
      this.#describeStage(game.stageText());
      if (wasInMenu) {
        this.focus();
      }
    } else {
      this.#menu.show(game);
    }
    if (!byId('chart').hidden) {
      this.#chart.light(game.litStates());
    }
    if (game.halt()) {
      this.#stop(game.halt());
    }
  }

  /** The last progress that was stored stays as it is. */
  #stop(reason) {
    if (!this.#stopped) {
      this.#stopped = true;
      ask('The game has stopped', [reason], {
        'Save my run': () => this.saveRun(),
        'Start again': () => this.restart(),
      });
    }
  }

  #describeStage(text) {
    if (byId('stage').ariaLabel !== (text || 'Game')) {
      byId('stage').ariaLabel = text || 'Game';
    }
  }

  #store() {
    this.#script += this.#game.takeScript();
    if (
      this.#worthStoring &&
      !this.#stopped &&
      !this.#progress.store(this.#game.save(), this.#script) &&
      !this.#warned
    ) {
      this.#warned = true;
      toast('This browser cannot keep your progress, so it will be lost when you close the page.');
    }
  }
}
