package dev.optsh.syntax;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.OptshException.Place;

/** The characters of a source from {@code start} up to {@code end}. */
public record Span(Source source, int start, int end) {
    public String text() {
        return source.text().substring(start, end);
    }

    public Place place() {
        return source.place(start, end);
    }

    /** From the start of this span to the end of a later one. */
    public Span to(Span last) {
        return new Span(source, start, last.end);
    }

    /** An error that points here. */
    public OptshException error(String reason, String cure) {
        return new OptshException(reason, cure, place());
    }
}
