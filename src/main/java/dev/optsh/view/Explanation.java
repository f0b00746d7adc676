package dev.optsh.view;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.optsh.data.Texts;
import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.model.Minimizer;
import dev.optsh.model.Result;
import dev.optsh.plan.Method;
import dev.optsh.plan.Plan;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Convexity;
import dev.optsh.problem.Fact;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Problem;
import dev.optsh.solve.AdaGrad;
import dev.optsh.solve.Auto;
import dev.optsh.solve.Fit;
import dev.optsh.solve.GradientDescent;
import dev.optsh.solve.HeavyBall;
import dev.optsh.solve.Nesterov;
import dev.optsh.theory.ProblemAnalysis;
import dev.optsh.theory.Promise;
import dev.optsh.theory.Prospect;
import dev.optsh.theory.Settled;
import dev.optsh.theory.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** What {@code explain} shows: a problem's formula, class and constants, a run's pipeline, and the theorems. */
public final class Explanation implements Tabular {
    /** The T for which theorems are worked out when the run has none. */
    private static final long EXAMPLE_STEPS = 10_000;

    private static final List<Constant> SHOWN = List.of(
            Constant.B,
            Constant.D,
            Constant.R,
            Constant.RHO,
            Constant.G,
            Constant.BETA,
            Constant.BETA_ROW,
            Constant.LAMBDA,
            Constant.KAPPA,
            Constant.PL);

    private record Row(String section, String name, Cell figure, String remark) {}

    private final Problem problem;
    private final ProblemAnalysis analysis;
    private final List<Row> rows = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private String section = "problem";

    private Explanation(Problem problem, ProblemAnalysis analysis, String constantsTitle) {
        this.problem = problem;
        this.analysis = analysis;
        Instance instance = analysis.first().instance();
        Convexity convexity = analysis.convexity();
        add("objective", Formulas.objective(instance));
        add("convexity", word(convexity) + ": " + convexity.reason());
        add("class", problemClass(convexity));
        Formulas.kinks(instance).forEach(kink -> add("subgradients", kink));
        section = constantsTitle + (analysis.isGuess() ? ", guessed from the stream's first rows" : "");
        for (Constant constant : SHOWN) {
            Optional<Fact> fact = analysis.constant(constant);
            if (constant != Constant.BETA_ROW || instance.term().needsData()) {
                rows.add(new Row(
                        section,
                        constant.symbol(),
                        fact.map(f -> Cell.number(f.value(), 4)).orElse(Cell.text("none")),
                        fact.map(Explanation::reason).orElseGet(() -> analysis.whyNo(constant))));
            }
        }
    }

    /** The problem, with what each theorem could do for it. */
    public static Explanation of(Problem problem) {
        ProblemAnalysis analysis = new ProblemAnalysis(problem);
        Instance instance = analysis.first().instance();
        String length = instance.term().needsData() ? "" : ", for " + Texts.counted(instance.size(), "weight");
        Explanation explanation = new Explanation(problem, analysis, "constants, from w₁ = 0" + length);
        explanation.addAuto(instance);
        explanation.addProspects();
        return explanation;
    }

    /** The run that a plan would make. Nothing is run. */
    public static Explanation of(Plan plan) {
        List<Settled> parts = Minimizer.settle(plan);
        Settled first = parts.get(0);
        long steps = first.recipe().steps().orElse(EXAMPLE_STEPS);
        Explanation explanation = of(plan, parts, first.forecast(steps), steps);
        explanation.notes.addAll(0, first.notes());
        return explanation;
    }

    public static Explanation of(Result result) {
        List<Settled> parts = result.fits().stream().map(Fit::settled).toList();
        Explanation explanation =
                of(result.plan(), parts, result.verdict(0), result.fits().get(0).steps());
        explanation.notes.addAll(0, parts.get(0).notes());
        return explanation;
    }

    private static Explanation of(Plan plan, List<Settled> parts, Verdict verdict, long steps) {
        String title = plan.preconditioner() == null ? "constants" : "constants, in the preconditioner's norm";
        Explanation explanation = new Explanation(plan.problem(), ProblemAnalysis.of(parts), title);
        explanation.section = "pipeline" + (parts.size() > 1 ? ", for each of " + parts.size() + " classes" : "");
        Pipeline.of(parts.get(0).recipe()).forEach(explanation::add);
        explanation.addVerdict(verdict, steps, parts.size() > 1);
        return explanation;
    }

    /** {@code strictly convex}, {@code not convex}, … */
    public static String word(Convexity convexity) {
        return convexity.verdict().name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private static String reason(Fact fact) {
        return fact.reason()
                + (fact.declared() && !fact.reason().contains("declared") ? ", from what was declared" : "");
    }

    private void add(String name, String remark) {
        rows.add(new Row(section, name, Cell.EMPTY, remark));
    }

    private String problemClass(Convexity convexity) {
        List<String> traits = new ArrayList<>();
        traits.add(convexity.verdict() == Convexity.Verdict.UNKNOWN ? "perhaps not convex" : word(convexity));
        // Without a bounded domain, l2 has no largest slope: G then holds only along a run.
        boolean bounded = analysis.constant(Constant.B).isPresent();
        if (analysis.constant(Constant.G).isPresent()
                && (bounded || problem.objective().penalty().l2() == 0)) {
            traits.add("Lipschitz");
        }
        if (analysis.constant(Constant.BETA).isPresent()) {
            traits.add(problem.objective().penalty().l1() > 0 ? "smooth but for l1" : "smooth");
        }
        if (analysis.constant(Constant.D).isPresent()) {
            traits.add("bounded");
        }
        return String.join(", ", traits);
    }

    private void addAuto(Instance instance) {
        section = "pipeline, without `with`";
        try {
            new Auto()
                    .choose(Plan.of(problem), instance)
                    .ifPresent(choice -> add("method", choice.method().name() + ": " + choice.reason()));
        } catch (OptshException refusal) {
            add("method", "none: " + refusal.reason());
        }
    }

    private void addProspects() {
        List<Method> methods =
                List.of(GradientDescent.SGD, GradientDescent.GD, new Nesterov(), new HeavyBall(), new AdaGrad());
        List<Prospect> prospects = Prospect.all(problem, analysis.first(), methods, EXAMPLE_STEPS);
        section = "theorems that can apply, at T = " + Numbers.count(EXAMPLE_STEPS);
        for (Prospect prospect : prospects) {
            prospect.promise()
                    .ifPresent(promise -> add(
                            prospect.theorem(),
                            promise.claim() + "\n"
                                    + Pipeline.clauses(prospect.recipe().orElseThrow())));
        }
        section = "theorems that cannot";
        addMisses(prospects.stream()
                .filter(prospect -> prospect.promise().isEmpty())
                .map(prospect -> new Verdict.Miss(prospect.theorem(), prospect.whyNot()))
                .toList());
    }

    private void addVerdict(Verdict verdict, long steps, boolean firstOfMany) {
        section = "theorems that apply" + (firstOfMany ? " to the first class" : "");
        if (verdict.promises().isEmpty()) {
            add("none", verdict.whyNoBound());
        } else {
            section += ", at T = " + Numbers.count(steps);
        }
        for (Promise promise : verdict.promises()) {
            boolean best = verdict.promises().size() > 1 && verdict.best().equals(Optional.of(promise));
            String source = promise.quantity() == Promise.Quantity.OBJECTIVE ? "" : promise.formula() + " ";
            add(
                    promise.theorem(),
                    promise.claim() + (best ? " (the least)" : "") + "\n" + source + "with " + promise.basis());
        }
        section = "theorems that do not";
        addMisses(verdict.misses());
        notes.addAll(verdict.notes());
    }

    /** Each reason once, beside the first theorem that it stops. */
    private void addMisses(List<Verdict.Miss> misses) {
        misses.stream()
                .collect(groupingBy(Verdict.Miss::reason, LinkedHashMap::new, mapping(Verdict.Miss::theorem, toList())))
                .forEach((reason, theorems) -> {
                    String others = String.join(", ", theorems.subList(1, theorems.size()));
                    add(theorems.get(0), others.isEmpty() ? reason : reason + "\nlikewise " + others);
                });
    }

    public String text() {
        StringBuilder text = new StringBuilder(Wording.problem(problem));
        String current = "";
        for (Row row : rows) {
            if (!row.section.equals(current)) {
                current = row.section;
                text.append("\n\n").append(current);
            }
            String lead = "  " + Text.padRight(row.name, widest(current, Row::name) + 3);
            if (!row.figure.equals(Cell.EMPTY)) {
                lead += Text.padRight(row.figure.shown(), widest(current, other -> other.figure.shown()) + 3);
            }
            text.append('\n').append(Text.hanging(lead, row.remark));
        }
        notes.forEach(note -> text.append("\n\n").append(Text.hanging("note: ", note)));
        return text.toString();
    }

    private int widest(String within, Function<Row, String> cell) {
        return rows.stream()
                .filter(row -> row.section.equals(within))
                .map(cell)
                .mapToInt(Text::width)
                .max()
                .orElse(0);
    }

    @Override
    public Table table() {
        Table.Builder table = Table.of(Wording.problem(problem), "section", "name", "value", "reason");
        rows.forEach(row -> table.row(Cell.text(row.section), Cell.text(row.name), row.figure, Cell.text(row.remark)));
        notes.forEach(note -> table.row(Cell.text("notes"), Cell.text("note"), Cell.EMPTY, Cell.text(note)));
        return table.build();
    }
}
