// The chart holds the rules. The game gives it keys and time, and draws what it says.
import { State, STATE_LABELS, Tap } from "./Tap.mjs";

/** With no window, the game taps by itself and stops at the result. */
export function play(Phaser, headless, stop) {
  class TapScene extends Phaser.Scene {
    create() {
      this.chart = new Tap({ flash: () => this.cameras.main.flash(200, 25, 150, 50, true) });
      if (headless) {
        this.chart.length = 0.5;
      } else {
        this.words = this.add.text(40, 230, "");
        this.input.keyboard.addKey("SPACE").on("down", () => this.chart.sendTap());
      }
      this.chart.setListener({
        changed: (state) => {
          console.log(`${STATE_LABELS[state]}: ${this.chart.says()[0]}`);
          if (headless && state === State.Result) stop();
        },
      });
      this.chart.start();
    }

    update(time, millis) {
      this.chart.update(millis / 1000);
      if (headless && this.chart.score < 3) this.chart.sendTap();
      this.words?.setText(this.chart.says());
    }
  }

  return new Phaser.Game({
    type: headless ? Phaser.HEADLESS : Phaser.AUTO,
    width: 640,
    height: 480,
    backgroundColor: "#1a1a33",
    banner: false,
    audio: { noAudio: true },
    scene: TapScene,
  });
}
