import java.io.IOException;
import java.io.PrintWriter;
import java.util.Scanner;

/** A game that records its chart, and sends it an event for each word that it reads. */
public final class Cabinet {
    public static void main(String[] arguments) throws IOException {
        try (PrintWriter script = new PrintWriter("cabinet.play", "UTF-8")) {
            Arcade chart = new Arcade();
            chart.setListener(new Arcade.Listener() {
                @Override
                public void recorded(String line) {
                    script.println(line);
                    script.flush();
                }
            });
            chart.record();
            chart.start();
            for (Scanner words = new Scanner(System.in, "UTF-8"); words.hasNext(); chart.advance(500)) {
                if (words.next().equals("start")) {
                    chart.sendStart();
                } else {
                    chart.sendPause();
                }
            }
        }
    }
}
