package dev.optsh.lang;

import dev.optsh.plan.Monitor;
import java.nio.file.Path;
import java.util.Optional;

/** What a function of the catalogue may ask of the session that calls it. */
public interface Context {
    /** A path as the user wrote it, resolved against the script's folder. */
    Path resolve(String path);

    /** The same for a file about to be written; throws where the embedder has not allowed that. */
    Path resolveForWriting(String path);

    /** Tells the user something beside the value: on standard error, at the command line. */
    void note(String text);

    /** Reports long work other than a solve. It is cheap, and the share done is NaN where it is unknown. */
    void progress(String task, double shareDone);

    /** For solves; also where long work asks whether it is cancelled. */
    Monitor monitor();

    Optional<Value> variable(String name);

    /** How many characters fit on a line of output. */
    int width();

    /** Whether output goes to a terminal that shows colour. */
    boolean colour();
}
