package dev.optsh.theory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.optsh.Optsh;
import dev.optsh.view.Explanation;
import org.ejml.data.DMatrixRMaj;
import org.junit.jupiter.api.Test;

class ExplainTest {
    private final Optsh optsh = Lecture.open();

    private String explain(String subject) {
        return optsh.eval("explain " + subject, Explanation.class).text().replaceAll("\\s+", " ");
    }

    @Test
    void aProblemShowsItsFormulaClassConstantsAndProspects() {
        assertThat(explain("hinge + l2(0.5) over ball(2)"))
                .contains(
                        "f(w) = mean[max(0, 1 − y·p)] + (0.5/2)·‖w‖²",
                        "strongly convex, Lipschitz, bounded",
                        "at p = 1, every slope in [-1, 0]",
                        "G 2.581 rho + l2·B",
                        "beta none hinge is not smooth",
                        "with sgd step 2/(lambda*(t+1)) average weighted",
                        "there is no beta: hinge is not smooth likewise smooth-descent, strong-linear");
        assertThat(explain("logistic + l2(0.5)")).contains("class strongly convex, smooth ");
    }

    @Test
    void aRunIsExplainedWithoutBeingMade() {
        assertThat(explain("minimize hinge over ball(2) with sgd step 1/sqrt(t) average T=1e15"))
                .contains(
                        "w ← project(w − η·g(w))",
                        "any-step-average objective − optimum ≤ 3.33e-7",
                        "lipschitz-average the step is not a constant");
    }

    @Test
    void autoGivesItsChoiceAndAFunctionItsDeclarations() {
        assertThat(explain("minimize logistic + l2(1)")).contains("chosen by auto");
        assertThat(explain("wavy")).contains("beta 8 declared");
    }

    @Test
    void valueGradientAndHessianCoverPenaltiesAndTheIntercept() {
        optsh.eval("p = squared + l2(1) + l1(0.25) intercept");
        assertThat(optsh.eval("value(p, [1, 0], b=1)")).isEqualTo((2 + 2) / 2.0 + 0.5 + 0.25);
        assertThat(optsh.eval("gradient(p, [1, 0, 1])", DMatrixRMaj.class).data).containsExactly(3.25, 0.75, 2);
        assertThat(optsh.eval("hessian(p, [1, 0])", DMatrixRMaj.class).data)
                .containsExactly(3, 0, 1, 0, 1.5, 0.5, 1, 0.5, 1);
        optsh.eval("r = minimize p; assert abs(value(p, r) - r.objective) < 1e-15 and norm(gradient(p, r)) < 1e-2");
        assertThatThrownBy(() -> optsh.eval("value(p, [1])")).hasMessageContaining("2 weights");
    }
}
