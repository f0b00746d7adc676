package dev.optsh.linalg;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mistake that the user can mend. The message states the cause; every layer throws this, so it lives in the lowest. */
public class OptshException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** A position in a file, counted from 1, with the text of its line. */
    public record Place(String file, long line, int column, int length, String lineText)
            implements java.io.Serializable {}

    private final String reason;
    private final String cure;
    private final @Nullable Place place;

    public OptshException(String reason, String cure) {
        this(reason, cure, null);
    }

    public OptshException(String reason, String cure, @Nullable Place place) {
        super((place == null ? "" : place.file() + ":" + place.line() + ":" + place.column() + ": ") + reason + "\n"
                + cure);
        this.reason = reason;
        this.cure = cure;
        this.place = place;
    }

    public String reason() {
        return reason;
    }

    public String cure() {
        return cure;
    }

    public Optional<Place> place() {
        return Optional.ofNullable(place);
    }
}
