package dev.optsh.theory;

import dev.optsh.plan.Recipe;
import java.util.List;

/** A recipe, with the analysis behind it and what the user should hear before it runs. */
public record Settled(Recipe recipe, Analysis analysis, List<String> notes) {
    /** What theory promised a run of so many steps. */
    public List<Promise> promises(long steps) {
        return List.of();
    }
}
