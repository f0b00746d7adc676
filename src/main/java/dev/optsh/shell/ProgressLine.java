package dev.optsh.shell;

import dev.optsh.linalg.Numbers;
import dev.optsh.plan.Monitor;
import dev.optsh.view.Text;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.StringJoiner;

/** A terminal's last line, rewritten while long work runs and gone before anything else is printed. */
public final class ProgressLine {
    /** Quicker work shows nothing. */
    private static final long PATIENCE_NANOS = 300_000_000;

    private static final long FRAME_NANOS = 100_000_000;
    private static final String ERASE = "\r\033[K";

    /** A line that wrapped could not be erased, so the terminal is told to cut it instead. */
    private static final String WRAP_OFF = "\033[?7l";

    private static final String WRAP_ON = "\033[?7h";

    private final PrintStream terminal;
    private final boolean on;
    private String task = "";
    private long taskStart;
    private long drawnAt = System.nanoTime();
    private boolean drawn;
    private boolean midLine;

    /** One that is not on shows nothing, and writes no escape code. */
    public ProgressLine(PrintStream terminal, boolean on) {
        this.terminal = terminal;
        this.on = on;
    }

    public boolean isOn() {
        return on;
    }

    public synchronized void show(Monitor.Progress solve) {
        if (on && System.nanoTime() - drawnAt > FRAME_NANOS) {
            StringJoiner line = new StringJoiner("  ");
            solve.share().ifPresent(share -> line.add(Text.percent(share)));
            line.add("step " + Numbers.count(solve.steps()));
            solve.objective().ifPresent(objective -> line.add("objective " + Numbers.rounded(objective, 6)));
            solve.gap().ifPresent(gap -> line.add("gap " + Numbers.atMost(gap)));
            draw(line.add(time(solve.seconds(), solve.share().orElse(Double.NaN)))
                    .toString());
        }
    }

    public synchronized void show(String name, double share) {
        long now = System.nanoTime();
        if (!name.equals(task)) {
            task = name;
            taskStart = now;
        }
        if (on && now - taskStart > PATIENCE_NANOS && now - drawnAt > FRAME_NANOS) {
            draw(Text.safe(name) + "  " + (Double.isNaN(share) ? "" : Text.percent(share) + "  ")
                    + time((double) (now - taskStart) / 1e9, share));
        }
    }

    /** Covers the ^C that the terminal has echoed. */
    synchronized void showStopping() {
        if (on) {
            draw("stopping…");
        }
    }

    private static String time(double spent, double share) {
        return share > 0 ? clock(spent * (1 - share) / share) + " left" : clock(spent) + " so far";
    }

    private static String clock(double seconds) {
        if (seconds < 100) {
            return (long) Math.ceil(seconds) + " s";
        }
        return seconds < 6000 ? Math.round(seconds / 60) + " min" : Numbers.rounded(seconds / 3600, 2) + " h";
    }

    private void draw(String line) {
        if (!midLine) {
            terminal.print(ERASE + WRAP_OFF + line + WRAP_ON);
            terminal.flush();
            drawn = true;
            drawnAt = System.nanoTime();
        }
    }

    /** The work is over. */
    public synchronized void clear() {
        erase();
        task = "";
        midLine = false;
    }

    private void erase() {
        if (drawn) {
            terminal.print(ERASE);
            terminal.flush();
            drawn = false;
        }
    }

    public synchronized void printAbove(PrintStream stream, String line) {
        erase();
        stream.print(line + "\n");
        midLine = false;
    }

    /** The stream for Java blocks to print to, so that their text and this line never share a row. */
    public PrintStream above(PrintStream stream) {
        OutputStream erasing = new OutputStream() {
            @Override
            public void write(int b) {
                write(new byte[] {(byte) b}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                synchronized (ProgressLine.this) {
                    erase();
                    stream.write(bytes, from, length);
                    midLine = length == 0 ? midLine : bytes[from + length - 1] != '\n';
                }
            }
        };
        return new PrintStream(erasing, true, StandardCharsets.UTF_8);
    }
}
