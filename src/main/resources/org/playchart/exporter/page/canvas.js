import { byId, cssColour, element } from './dom.js';

const TYPEFACES = { SANS: 'Inter, sans-serif', SERIF: 'serif', MONO: 'monospace' };
const ALIGNMENTS = { LEFT: 'left', CENTRE: 'center', RIGHT: 'right' };

/** A browser rounds the measures of small type, so all is measured and drawn at this size, and scaled. */
const TYPE_SIZE = 100;

/** The stage's canvas. From `grid` on, its methods are those of `BrowserCanvas.Context`. */
export class StageCanvas {
  #canvas = byId('stage');
  #context = this.#canvas.getContext('2d', { alpha: false });
  #field;
  #sheets;
  #frames = [];
  #corners = [];
  #outline = 0;
  #font = '';
  #typeScale = 1;

  /**
   * @param {number[]} field its width and height
   * @param {Map<string, ImageBitmap>} sheets by their files' names
   */
  constructor(field, sheets) {
    this.#field = field;
    this.#sheets = sheets;
  }

  /** Makes it as large as fits, with one pixel for each of the screen's. */
  fit(width, height) {
    const scale = Math.min(width / this.#field[0], height / this.#field[1]) * devicePixelRatio;
    const [across, down] = this.#field.map((side) => Math.max(1, Math.round(side * scale)));
    Object.assign(this.#canvas, { width: across, height: down });
    Object.assign(this.#canvas.style, {
      width: `${across / devicePixelRatio}px`,
      height: `${down / devicePixelRatio}px`,
    });
    this.#context.scale(scale, scale);
    Object.assign(this.#context, {
      imageSmoothingEnabled: false,
      lineJoin: 'round',
      lineCap: 'square',
      fontKerning: 'none',
    });
  }

  /** Where on the field a pointer's event is. */
  place(event) {
    const box = this.#canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.x) / box.width) * this.#field[0],
      ((event.clientY - box.y) / box.height) * this.#field[1],
    ];
  }

  grid(part) {
    const { a, e, f } = this.#context.getTransform();
    return [this.#canvas.width, this.#canvas.height, e, f, a][part];
  }

  push(x, y, angle, scale) {
    const turn = (angle * Math.PI) / 180;
    const [cos, sin] = [scale * Math.cos(turn), scale * Math.sin(turn)];
    this.#context.save();
    this.#context.transform(cos, sin, -sin, cos, x, y);
  }

  pop() {
    this.#context.restore();
  }

  paint(colour, alpha, outline) {
    this.#outline = outline;
    this.#context[outline > 0 ? 'strokeStyle' : 'fillStyle'] = cssColour(colour, alpha);
  }

  rectangle(x, y, width, height, radius) {
    this.#context.beginPath();
    if (width >= 0 && height >= 0) {
      // JavaFX limits a corner's two radii separately.
      const corner = Math.max(0, radius);
      this.#context.roundRect(x, y, width, height, { x: Math.min(corner, width / 2), y: Math.min(corner, height / 2) });
    }
    this.#drawPath();
  }

  corner(x, y) {
    this.#corners.push([x, y]);
  }

  polygon() {
    this.#trace();
    this.#context.closePath();
    this.#drawPath();
  }

  dashedLine() {
    this.#trace();
    this.#context.setLineDash([4]);
    this.#drawPath();
    this.#context.setLineDash([]);
  }

  gradient(x, y, width, height, from, to) {
    const blend = this.#context.createLinearGradient(x, y, x + 0.4 * width, y + height);
    blend.addColorStop(0, cssColour(from));
    blend.addColorStop(1, cssColour(to));
    this.#context.fillStyle = blend;
    this.#context.fillRect(x, y, width, height);
  }

  font(typeface, bold, size) {
    this.#font = `${bold ? 700 : 400} ${TYPE_SIZE}px ${TYPEFACES[typeface]}`;
    this.#typeScale = size / TYPE_SIZE;
  }

  text(text, x, y, align) {
    const context = this.#context;
    this.push(x, y, 0, this.#typeScale);
    Object.assign(context, {
      font: this.#font,
      textAlign: ALIGNMENTS[align],
      lineWidth: this.#outline / this.#typeScale,
    });
    const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = context.measureText('');
    text
      .split('\n')
      .forEach((line, index, lines) =>
        context[this.#outline > 0 ? 'strokeText' : 'fillText'](
          line,
          0,
          (index - lines.length / 2) * (ascent + descent) + ascent
        )
      );
    this.pop();
  }

  textWidth(text) {
    this.#context.font = this.#font;
    return this.#context.measureText(text).width * this.#typeScale;
  }

  frame(file, columns, rows, frame) {
    const sheet = this.#sheets.get(file);
    return sheet ? this.#frames.push(cutOut(sheet, columns, rows, frame)) - 1 : -1;
  }

  image(frame, x, y, width, height, alpha, flipped) {
    const context = this.#context;
    context.globalAlpha = alpha;
    if (flipped) {
      context.scale(-1, 1);
    }
    context.drawImage(this.#frames[frame], x, y, width, height);
    if (flipped) {
      context.scale(-1, 1);
    }
    context.globalAlpha = 1;
  }

  #trace() {
    this.#context.beginPath();
    this.#corners.splice(0).forEach(([x, y]) => this.#context.lineTo(x, y));
  }

  #drawPath() {
    if (this.#outline > 0) {
      this.#context.lineWidth = this.#outline;
      this.#context.stroke();
    } else {
      this.#context.fill();
    }
  }
}

/** One frame by itself, so that scaling does not blend its neighbours in. */
function cutOut(sheet, columns, rows, frame) {
  const [width, height] = [sheet.width / columns, sheet.height / rows];
  const cut = element('canvas', { width: Math.max(1, Math.floor(width)), height: Math.max(1, Math.floor(height)) });
  cut
    .getContext('2d')
    .drawImage(sheet, -Math.floor((frame % columns) * width), -Math.floor(Math.floor(frame / columns) * height));
  return cut;
}
