package tap;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.ScreenUtils;

/** The chart holds the rules. The game gives it keys and time, and draws what it says. */
final class TapGame extends ApplicationAdapter implements Tap.Commands {
    /** With no window, the game taps by itself and stops at the result. */
    private final boolean headless;

    private final Tap chart = new Tap(this);
    private SpriteBatch batch;
    private BitmapFont font;
    private float glow;

    TapGame(boolean headless) {
        this.headless = headless;
    }

    @Override
    public void create() {
        if (headless) {
            chart.setLength(0.5);
        } else {
            batch = new SpriteBatch();
            font = new BitmapFont();
        }
        chart.setListener(new Tap.Listener() {
            @Override
            public void changed(Tap.State state, Tap.State previous) {
                System.out.println(state.label() + ": " + chart.says().get(0));
                if (headless && state == Tap.State.RESULT) {
                    Gdx.app.exit();
                }
            }
        });
        chart.start();
    }

    @Override
    public void flash() {
        glow = 0.5f;
    }

    @Override
    public void render() {
        float seconds = Gdx.graphics.getDeltaTime();
        chart.update(seconds);
        if (headless ? chart.getScore() < 3 : Gdx.input.isKeyJustPressed(Input.Keys.SPACE)) {
            chart.sendTap();
        }
        glow = Math.max(0, glow - 2 * seconds);
        if (!headless) {
            ScreenUtils.clear(0.1f, 0.1f + glow, 0.2f, 1);
            batch.begin();
            font.draw(batch, chart.says().get(0), 40, 260);
            batch.end();
        }
    }
}
