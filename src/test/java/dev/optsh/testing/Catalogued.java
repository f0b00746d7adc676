package dev.optsh.testing;

import dev.optsh.Optsh;
import dev.optsh.lang.Catalogue;
import dev.optsh.lang.Entry;
import dev.optsh.model.Result;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Problem;
import dev.optsh.problem.Term;
import java.util.List;
import java.util.stream.Stream;

/** The catalogue's losses and domains, as their examples use them, so that a new one meets the property tests at once. */
public final class Catalogued {
    private Catalogued() {}

    /** Those that can be minimised. */
    public static List<Term> losses() {
        return examples(Entry.Kind.LOSS)
                .map(problem -> problem.objective().term())
                .toList();
    }

    public static List<Domain> domains() {
        return examples(Entry.Kind.DOMAIN).map(Problem::domain).toList();
    }

    private static Stream<Problem> examples(Entry.Kind kind) {
        Optsh optsh = Optsh.create();
        optsh.eval("data = synthetic(n=10, d=2)");
        return new Catalogue()
                .entries().stream()
                        .filter(entry -> entry.kind() == kind && entry.example().startsWith("minimize"))
                        .map(entry -> optsh.eval(entry.example(), Result.class).problem());
    }
}
