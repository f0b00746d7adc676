package dev.optsh.jshell;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Span;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.Diag;
import jdk.jshell.spi.SPIResolutionException;

/** What Java says went wrong, as errors that point into the script. */
final class JavaErrors {
    private JavaErrors() {}

    static OptshException ofCompiler(Stream<Diag> diagnostics, Span snippet) {
        Diag first = diagnostics.filter(Diag::isError).findFirst().orElse(null);
        if (first == null) {
            return line(snippet, 1).error("Java cannot compile this", "Declare everything that it mentions.");
        }
        List<String> lines = first.getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .filter(line -> !line.isEmpty() && !line.startsWith("location: class"))
                .toList();
        int length = snippet.text().stripTrailing().length();
        int start = (int) Math.min(first.getStartPosition(), length);
        int end = (int) Math.min(Math.max(start, first.getEndPosition()), length);
        Span place = start < 0
                ? line(snippet, 1)
                : new Span(snippet.source(), snippet.start() + start, snippet.start() + end);
        String cure = Stream.concat(lines.stream().skip(1), Stream.of(hint(lines.get(0))))
                .collect(Collectors.joining("\n"));
        return place.error("Java: " + lines.get(0), cure.strip());
    }

    private static String hint(String message) {
        if (message.contains("lossy conversion from double")) {
            return "The language's numbers are doubles in Java. Cast where a whole one is needed: `(int) n`.";
        }
        if (message.contains("not a functional interface") || message.contains("lambda expression")) {
            return "A lambda needs a type, as in `(Schedule) t -> 1 / t` or `(Observer) (t, w) -> { … }`.";
        }
        return (message.contains("DMatrixRMaj") && message.contains("double[]")) || message.contains("array required")
                ? "The language's vectors are EJML matrices in Java. The array inside `v` is `v.data`."
                : "";
    }

    static OptshException thrown(Throwable failure, Span place) {
        OptshException error = switch (failure) {
            case OptshException own -> own.place().isPresent() ? own : place.error(own.reason(), own.cure());
            case Brake.Stopped _, InterruptedException _ -> place.error("interrupted", "");
            case SPIResolutionException _ ->
                place.error("this Java mentions something that is not declared yet", "Declare that first.");
            default -> {
                Throwable cause = failure.getCause();
                yield place.error("Java threw " + failure, cause == null ? "" : "Its cause is " + cause + ".");
            }
        };
        if (!error.equals(failure)) {
            error.initCause(failure);
        }
        return error;
    }

    /** The snippet's part of its nth line, counted from 1, or else of the next that has any code. */
    static Span line(Span snippet, int n) {
        String text = snippet.text().stripTrailing();
        int start = 0;
        for (int k = 1; k < n && text.indexOf('\n', start) >= 0; k++) {
            start = text.indexOf('\n', start) + 1;
        }
        start = text.length() - text.substring(start).stripLeading().length();
        return new Span(snippet.source(), snippet.start() + start, snippet.start() + text.length());
    }
}
