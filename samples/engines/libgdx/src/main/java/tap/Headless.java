package tap;

import com.badlogic.gdx.backends.headless.HeadlessApplication;

public final class Headless {
    public static void main(String[] arguments) {
        new HeadlessApplication(new TapGame(true));
    }
}
