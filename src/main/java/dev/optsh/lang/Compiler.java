package dev.optsh.lang;

import dev.optsh.lang.library.ExplanationValue;
import dev.optsh.linalg.OptshException;
import dev.optsh.plan.Averaging;
import dev.optsh.plan.Batch;
import dev.optsh.plan.Observer;
import dev.optsh.plan.Plan;
import dev.optsh.plan.Preconditioner;
import dev.optsh.plan.Sampling;
import dev.optsh.plan.Schedule;
import dev.optsh.plan.Step;
import dev.optsh.plan.Stopping;
import dev.optsh.problem.Problem;
import dev.optsh.syntax.Clause;
import dev.optsh.syntax.Expr;
import dev.optsh.view.Explanation;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Turns a problem or a {@code minimize} into the plain data that the builder makes too. */
final class Compiler {
    private final Evaluator evaluator;

    Compiler(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    static String role(Clause clause) {
        return "`" + clause.form().words() + "`";
    }

    static Type[] operandTypes(Clause.Form form) {
        return switch (form) {
            case ON -> new Type[] {Type.DATASET};
            case OVER -> new Type[] {Type.DOMAIN};
            case WITH -> new Type[] {Type.METHOD};
            case PRECONDITION -> new Type[] {Type.MATRIX};
            case FROM -> new Type[] {Type.VECTOR, Type.RESULT, Type.NUMBER, Type.MATRIX};
            case OBSERVE -> new Type[] {Type.JAVA};
            default -> new Type[] {Type.NUMBER};
        };
    }

    Problem problem(Expr subject, List<Clause> clauses) {
        Operand written = evaluator.operand(subject, "`minimize`");
        Problem problem = written.problem(evaluator.context());
        for (Clause clause : clauses) {
            problem = switch (clause.form()) {
                case ON -> problem.on(operand(clause).dataset());
                case OVER -> problem.over(operand(clause).domain());
                case INTERCEPT -> problem.withIntercept();
                default -> problem;
            };
        }
        return problem;
    }

    Plan plan(Expr.Minimize minimize) {
        Plan plan = Plan.of(problem(minimize.objective(), minimize.clauses()));
        for (Clause clause : minimize.clauses()) {
            try {
                plan = apply(clause, plan);
            } catch (OptshException mistake) {
                throw Evaluator.locate(mistake, clause.span());
            }
        }
        return plan;
    }

    Value explain(Expr subject) {
        if (subject instanceof Expr.Minimize minimize) {
            return new ExplanationValue(Explanation.of(plan(minimize)));
        }
        Operand operand = evaluator.operand(subject, "`explain`");
        return new ExplanationValue(
                operand.value() instanceof Value.ResultValue result
                        ? Explanation.of(result.result())
                        : Explanation.of(operand.problem(evaluator.context())));
    }

    private Plan apply(Clause clause, Plan plan) {
        Stopping stopping = plan.stopping();
        return switch (clause.form()) {
            case ON, OVER, INTERCEPT -> plan;
            case WITH -> plan.with(operand(clause).method());
            case STEP -> plan.with(step(Objects.requireNonNull(clause.operand())));
            case STEP_AUTO -> plan.with(Step.AUTO);
            case STEP_LINESEARCH -> plan.with(Step.LINE_SEARCH);
            case AVERAGE -> plan.with(Averaging.UNIFORM);
            case AVERAGE_WEIGHTED -> plan.with(Averaging.WEIGHTED);
            case AVERAGE_SUFFIX -> plan.with(Averaging.suffix(operand(clause).number()));
            case LAST -> plan.with(Averaging.LAST);
            case STEPS -> plan.with(stopping.afterSteps(operand(clause).whole(0, Operand.MAX_WHOLE)));
            case EPOCHS -> plan.with(stopping.afterEpochs(operand(clause).number()));
            case UNTIL_BOUND -> plan.with(stopping.atBound(operand(clause).number()));
            case UNTIL_GAP -> plan.with(stopping.atGap(operand(clause).number()));
            case UNTIL_GRAD -> plan.with(stopping.atGradient(operand(clause).number()));
            case UNTIL_SECONDS ->
                plan.with(stopping.afterSeconds(operand(clause).number()));
            case BATCH -> plan.with(new Batch.Of((int) operand(clause).whole(1, Integer.MAX_VALUE)));
            case BATCH_ALL -> plan.with(Batch.ALL);
            case SAMPLE_IID -> plan.with(Sampling.IID);
            case SAMPLE_SHUFFLE -> plan.with(Sampling.SHUFFLE);
            case SAMPLE_CYCLIC -> plan.with(Sampling.CYCLIC);
            case SAMPLE_ONCE -> plan.with(Sampling.ONCE);
            case NOISE -> plan.withNoise(operand(clause).number());
            case PRECONDITION ->
                plan.with(new Preconditioner.Matrix(operand(clause).matrix()));
            case PRECONDITION_DIAGONAL -> plan.with(new Preconditioner.Diagonal());
            case PRECONDITION_HESSIAN -> plan.with(new Preconditioner.Hessian());
            case FROM -> plan.from(start(operand(clause), plan.problem()));
            case SEED -> plan.withSeed(operand(clause).seed());
            case OBSERVE -> plan.observedBy(operand(clause).java(Observer.class));
        };
    }

    private Operand operand(Clause clause) {
        return evaluator.operand(Objects.requireNonNull(clause.operand()), role(clause));
    }

    private Step step(Expr formula) {
        boolean inJava = formula instanceof Expr.Java
                || (formula instanceof Expr.Name name
                        && evaluator.variable(name.name()).orElse(null) instanceof Value.JavaObject);
        if (!inJava) {
            return Lowering.step(formula, evaluator);
        }
        Operand rule = evaluator.operand(formula, "`step`");
        return rule.value() instanceof Value.Num size
                ? Step.constant(size.value())
                : Step.of(rule.java(Schedule.class));
    }

    /** A number starts a function of one weight, and a matrix has a row for each class. */
    private static double[] start(Operand from, Problem problem) {
        if (from.value() instanceof Value.ResultValue earlier) {
            return earlier.result().startFor(problem);
        }
        if (from.value() instanceof Value.Mat rows) {
            return Arrays.copyOf(rows.matrix().data, rows.matrix().getNumElements());
        }
        return from.value() instanceof Value.Num number ? new double[] {number.value()} : from.vector();
    }
}
