package dev.optsh.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/** What one run of the command line gave, in this process. */
record Outcome(int status, String out, String err) {
    static Outcome of(String... arguments) {
        return piping("", arguments);
    }

    static Outcome piping(String input, String... arguments) {

        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Streams streams = new Streams(
                new ByteArrayInputStream(input.getBytes(UTF_8)),
                new PrintStream(out, true, UTF_8),
                new PrintStream(err, true, UTF_8),
                "");
        return new Outcome(Main.run(arguments, streams), out.toString(UTF_8), err.toString(UTF_8));
    }
}
