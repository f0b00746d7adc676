package dev.optsh.shell;

import dev.optsh.lang.Diagnostic;
import dev.optsh.lang.Display;
import dev.optsh.lang.Output;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Monitor;
import dev.optsh.view.Text;
import java.io.PrintStream;

/** What the shell shows. Unlike a script, it shows what is assigned. */
public final class Screen implements Output {
    private final PrintStream out;
    private final PrintStream err;
    private final ProgressLine progress;
    private final boolean colour;
    private int width = Output.super.width();

    public Screen(PrintStream out, PrintStream err, ProgressLine progress, boolean colour) {
        this.out = out;
        this.err = err;
        this.progress = progress;
        this.colour = colour;
    }

    @Override
    public void show(Value value) {
        print(Display.show(value, colour));
    }

    @Override
    public void assigned(String name, Value value) {
        String text = value instanceof Value.Str ? Display.defuse(Display.literal(value)) : Display.show(value, colour);
        print(value instanceof Value.Defined ? text : name + (text.contains("\n") ? " =\n" : " = ") + text);
    }

    @Override
    public void print(String line) {
        progress.printAbove(out, line);
    }

    @Override
    public void note(String text) {
        progress.printAbove(err, Text.hanging("note: ", text));
    }

    void error(OptshException error) {
        progress.printAbove(err, Diagnostic.render(error, colour));
    }

    @Override
    public boolean watches() {
        return progress.isOn();
    }

    @Override
    public void progress(Monitor.Progress solve) {
        progress.show(solve);
    }

    @Override
    public void progress(String task, double shareDone) {
        progress.show(task, shareDone);
    }

    ProgressLine progressLine() {
        return progress;
    }

    @Override
    public int width() {
        return width;
    }

    /** A terminal that does not know its width says 0. */
    void resize(int columns) {
        width = columns > 0 ? columns : width;
    }

    @Override
    public boolean colour() {
        return colour;
    }
}
