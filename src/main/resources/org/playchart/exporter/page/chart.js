import { byId } from './dom.js';

/** The charts beside the game. It lights the active states, and scrolls to the one last entered. */
export class ChartPanel {
  static #SVG = 'http://www.w3.org/2000/svg';
  /** A chart that would be drawn smaller than this is shown in part. */
  static #LEGIBLE = 0.62;

  #view = byId('chart-view');
  #charts;
  #chart;
  #svg;
  #lights = document.createElementNS(ChartPanel.#SVG, 'g');
  #scale = 1;
  #zoomed = false;
  #lit = new Map();
  #latest = '{}';
  #followed;

  /** @param {{id: string, name: string, svg: string, boxes: Record<string, number[]>}[]} charts */
  constructor(charts) {
    this.#charts = charts;
    const choice = byId('chart-choice');
    choice.append(...charts.map((chart) => new Option(chart.name)));
    choice.hidden = charts.length < 2;
    choice.onchange = () => this.#open(choice.selectedIndex);
    byId('zoom-in').onclick = () => this.#zoom(this.#scale * 1.25);
    byId('zoom-out').onclick = () => this.#zoom(this.#scale / 1.25);
    byId('zoom-fit').onclick = () => this.#zoom(this.#fittingScale());
    this.#view.onpointermove = (event) => {
      if (event.pointerType === 'mouse' && event.buttons === 1) {
        this.#view.scrollBy(-event.movementX, -event.movementY);
      }
    };
    this.#open(0);
    new ResizeObserver(() => this.#resize()).observe(this.#view);
  }

  /** @param {string} json from the player's `LitStates` */
  light(json) {
    if (json !== this.#latest) {
      this.#latest = json;
      this.#relight();
    }
  }

  #open(index) {
    this.#chart = this.#charts[index];
    this.#svg = new DOMParser().parseFromString(this.#chart.svg, 'image/svg+xml').documentElement;
    this.#svg.append(this.#lights);
    this.#view.replaceChildren(this.#svg);
    this.#lights.replaceChildren();
    this.#lit.clear();
    this.#followed = undefined;
    this.#zoomed = false;
    this.#relight();
    this.#resize();
  }

  #relight() {
    const boxes = new Map(Object.entries(this.#chart.boxes));
    const states = (new Map(Object.entries(JSON.parse(this.#latest))).get(this.#chart.id) ?? []).filter(({ id }) =>
      boxes.has(id)
    );
    const before = this.#lit;
    this.#lit = new Map();
    let entered;
    for (const { id, leaf, frozen } of states) {
      const light = this.#lit.get(id) ?? before.get(id) ?? this.#lights.appendChild(this.#newLight(id, boxes.get(id)));
      light.setAttribute('class', `lit${leaf ? ' leaf' : ''}${frozen ? ' frozen' : ''}`);
      entered ??= leaf && !before.has(id) ? light : undefined;
      this.#lit.set(id, light);
    }
    before.forEach((light, id) => this.#lit.has(id) || light.remove());
    byId('chart-states').textContent =
      states
        .filter((state) => state.leaf)
        .map((state) => state.name)
        .join(', ') || 'Not running now';
    this.#followed = entered ?? (this.#followed?.isConnected ? this.#followed : this.#lights.querySelector('.leaf'));
    this.#follow('smooth');
  }

  #newLight(id, [x, y, width, height]) {
    const light = document.createElementNS(ChartPanel.#SVG, 'rect');
    Object.entries({ x, y, width, height, rx: 10, 'data-state': id }).forEach(([name, value]) =>
      light.setAttribute(name, value)
    );
    return light;
  }

  #fittingScale() {
    const { width, height } = this.#svg.viewBox.baseVal;
    return Math.min(1.2, (this.#view.offsetWidth - 1) / width, (this.#view.offsetHeight - 1) / height);
  }

  #zoom(scale) {
    this.#zoomed = true;
    this.#scale = Math.max(Math.min(scale, 3), Math.min(0.2, this.#fittingScale()));
    this.#resize();
  }

  #resize() {
    if (!this.#zoomed) {
      this.#scale = this.#fittingScale() >= ChartPanel.#LEGIBLE ? this.#fittingScale() : 0.8;
    }
    const { width, height } = this.#svg.viewBox.baseVal;
    Object.assign(this.#svg.style, { width: `${width * this.#scale}px`, height: `${height * this.#scale}px` });
    this.#follow('instant');
  }

  /** The chart holds still while the state is in view. */
  #follow(behavior) {
    const view = this.#view.getBoundingClientRect();
    const state = this.#followed?.getBoundingClientRect();
    const margins = state && [
      state.left - view.left,
      view.right - state.right,
      state.top - view.top,
      view.bottom - state.bottom,
    ];
    if (margins?.some((margin) => margin < 24)) {
      this.#view.scrollBy({
        left: (state.left + state.right - view.left - view.right) / 2,
        top: (state.top + state.bottom - view.top - view.bottom) / 2,
        behavior: matchMedia('(prefers-reduced-motion)').matches ? 'instant' : behavior,
      });
    }
  }
}
