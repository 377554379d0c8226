import java.util.HashMap;
import java.util.Map;

public class Game {
    static Arcade chart;

    static String label(Arcade.State state) {
        return state == null ? "-" : state.label();
    }

    static void see(String line) {
        System.out.println(line);
    }

    static void attempt(Runnable call) {
        try {
            call.run();
        } catch (IllegalStateException | IllegalArgumentException error) {
            see("error " + error.getMessage());
        }
    }

    static Arcade.Attachment screen(String name) {
        return new Arcade.Attachment() {
            @Override public void enter(Arcade.State previous) { see(name + " enter " + label(previous)); }
            @Override public void exit(Arcade.State next) { see(name + " exit " + label(next)); }
            @Override public void update(double seconds) { see(name + " update " + (int) (seconds * 1000)); }
            @Override public void render() { see(name + " render"); }
        };
    }

    public static void main(String[] arguments) {
        chart = new Arcade(name -> {
            see("sound " + name);
            see("queued " + chart.sendPause());
        });
        chart.setListener(new Arcade.Listener() {
            @Override public void changed(Arcade.State state, Arcade.State previous) { see("changed " + label(state) + " " + label(previous)); }
            @Override public void recorded(String line) { see("| " + line); }
        });
        chart.attach(Arcade.State.PLAYING, screen("Playing"));
        chart.attach(Arcade.State.PAUSED, screen("Paused"));
        chart.record();
        attempt(chart::sendStart);
        chart.setLocked(true);
        chart.start(42);
        see("can " + chart.canStart());
        chart.setLocked(false);
        chart.sendStart();
        chart.update(0.25);
        chart.sendScore(5);
        chart.attach(Arcade.State.RUN, screen("Run"));
        chart.update(0.5005);
        chart.render();
        attempt(chart::sendPause);
        see("score " + chart.getScore() + " luck " + chart.getLuck());

        Map<String, Object> saved = chart.save();
        Arcade later = new Arcade(name -> {});
        later.attach(Arcade.State.PAUSED, screen("Paused"));
        see("misfit " + later.misfit(new HashMap<>()));
        attempt(() -> later.restore(new HashMap<>()));
        later.restore(saved);
        later.send(Arcade.Event.START);
        see("says " + later.says().get(0));
        later.update(0.999);
        see("finished " + later.isFinished() + " " + later.millis());
        later.update(0.0005);
        see("finished " + later.isFinished() + " " + later.millis());
    }
}
