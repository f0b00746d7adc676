package dev.optsh.cli;

import dev.optsh.lang.Display;
import dev.optsh.lang.JsonValues;
import dev.optsh.lang.Output;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.view.Text;

/** A script's values on standard output, and all else on standard error. */
final class ScriptOutput implements Output {
    private final Streams streams;
    private final boolean json;

    ScriptOutput(Streams streams, boolean json) {
        this.streams = streams;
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
        streams.out().print(text + "\n");
        if (streams.out().checkError()) {
            throw new OptshException("standard output cannot be written", "Its reader has gone, or its disk is full.");
        }
    }

    @Override
    public void note(String text) {
        streams.err().print(Text.hanging("note: ", text) + "\n");
    }

    @Override
    public boolean colour() {
        return !json && streams.outHasColour();
    }
}
