package dev.optsh.theory;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value, or the reason why there is none, worked out once and only if it is asked for. */
final class Lazy<T> {
    @FunctionalInterface
    interface Derivation<T> {
        T derive() throws Unmet;
    }

    private final Derivation<T> derivation;
    private @Nullable T value;
    private @Nullable Unmet unmet;

    Lazy(Derivation<T> derivation) {
        this.derivation = derivation;
    }

    synchronized T get() throws Unmet {
        if (unmet != null) {
            throw unmet;
        }
        if (value == null) {
            try {
                value = derivation.derive();
            } catch (Unmet e) {
                unmet = e;
                throw e;
            }
        }
        return value;
    }

    /** The derivation's value, for a caller that can do without it. */
    static <T> Optional<T> attempt(Derivation<T> derivation) {
        try {
            return Optional.of(derivation.derive());
        } catch (Unmet e) {
            return Optional.empty();
        }
    }
}
