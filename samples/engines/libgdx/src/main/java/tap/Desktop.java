package tap;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;

public final class Desktop {
    public static void main(String[] arguments) {
        new Lwjgl3Application(new TapGame(false));
    }
}
