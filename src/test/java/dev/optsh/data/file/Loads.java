package dev.optsh.data.file;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.optsh.data.Dataset;
import dev.optsh.linalg.OptshException;
import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Loads text as if from a pipe, so that only its content tells what it is. */
final class Loads {
    private Loads() {}

    static LoadOptions label(String name) {
        return new LoadOptions().label(name);
    }

    static Dataset load(String text) {
        return load(text, new LoadOptions());
    }

    static Dataset load(String text, LoadOptions options) {
        return load(text.getBytes(StandardCharsets.UTF_8), options);
    }

    static Dataset load(byte[] bytes, LoadOptions options) {
        return DataFile.load("f", new ByteArrayInputStream(bytes), options, share -> {});
    }

    /** The whole message of the error: place, cause and cure. */
    static String refusal(String text, LoadOptions options) {
        OptshException error = catchThrowableOfType(OptshException.class, () -> load(text, options));
        return Objects.requireNonNull(error, "it loaded").getMessage();
    }

    static String refusal(String text) {
        return refusal(text, new LoadOptions());
    }

    static double[][] rows(Dataset data) {
        return data.matrix().get2DData();
    }
}
