package dev.optsh.cli;

import dev.optsh.lang.Display;
import dev.optsh.lang.JsonValues;
import dev.optsh.lang.Output;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Monitor;
import dev.optsh.shell.ProgressLine;
import dev.optsh.view.Text;

/** A script's values on standard output, and all else on standard error. */
final class ScriptOutput implements Output {
    private final Streams streams;
    private final ProgressLine progress;
    private final boolean json;

    ScriptOutput(Streams streams, ProgressLine progress, boolean json) {
        this.streams = streams;
        this.progress = progress;
        this.json = json;
    }

    @Override
    public void show(Value value) {
        write(json ? JsonValues.of(value) : Display.show(value, colour()));
    }

    @Override
    public void print(String line) {
        write(json ? JsonValues.of(Value.of(line)) : line);
    }

    private void write(String text) {
        progress.printAbove(streams.out(), text);
        if (streams.out().checkError()) {
            throw new OptshException("standard output cannot be written", "Its reader has gone, or its disk is full.");
        }
    }

    @Override
    public void note(String text) {
        progress.printAbove(streams.err(), Text.hanging("note: ", text));
    }

    @Override
    public void assigned(String name, Value value) {
        progress.clear();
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

    @Override
    public boolean colour() {
        return !json && streams.outHasColour();
    }
}
