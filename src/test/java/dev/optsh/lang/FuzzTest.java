package dev.optsh.lang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Clause;
import dev.optsh.syntax.Source;
import dev.optsh.syntax.Syntax;
import dev.optsh.syntax.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Whatever is typed ends in a value or in an error with a place and a cure. {@code -Doptsh.fuzz=N} tries N times as much. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
    private static final int EFFORT = Integer.getInteger("optsh.fuzz", 1);
    private static final String VARIABLES = """
            data = dataset([[1, 0], [0, 2], [-1, 1], [2, -1], [0.5, 3], [-2, -2]], [1, -1, -1, 1, 1, -1])
            three = dataset([[1, 0], [0, 2], [-1, 1]], [0, 1, 2])
            r = minimize logistic + l2(1) with gd T=3
            q = minimize rosenbrock with gd step 10 T=50 from [1, 2]
            function f(w) = w[0]^2 + abs(w[1])
            loss g(p, y) = (p - y)^4
            """;
    private static final Map<Type, List<String>> SAMPLES = new TreeMap<>(Map.of(
            Type.NUMBER, List.of("0", "1", "2", "3", "-1", "0.5", "0.01", "1e-300", "1e300", "0/0", "1/0"),
            Type.VECTOR, List.of("[]", "[1]", "[1, -2]", "[0.5, 0.25]", "[0, 0/0]", "1..6", "[1, \"a\"]", "[r, q]"),
            Type.MATRIX, List.of("[[2, 0], [0, 1]]", "[[0, 1], [1, 0]]", "[[1, 2]]", "[[0/0]]", "data.X"),
            Type.STRING, List.of("\"\"", "\"x\"", "\"steps\"", "\"path\"", "\"regression\"", "none", "true"),
            Type.DATASET, List.of("data", "three", "standardize(data)", "balance(data)"),
            Type.PROBLEM,
                    List.of(
                            "hinge",
                            "logistic + l2(1)",
                            "squared + l1(0.1)",
                            "softmax + l2(1)",
                            "f",
                            "g",
                            "poisson",
                            "absolute + l2(1)",
                            "rosenbrock",
                            "zero_one",
                            "(hinge over ball(1) intercept)"),
            Type.DOMAIN, List.of("ball(1)", "ball(0)", "simplex", "box(0, [1, 2])", "l1ball(1)", "nonnegative"),
            Type.RESULT, List.of("r", "q", "r.trace")));

    private final Random random = new Random(EFFORT);
    private final Map<String, String> crashes = new TreeMap<>();
    private final Session session = new Session(new Output() {
        @Override
        public void show(Value value) {
            Display.show(value, true);
            JsonValues.of(value);
        }
    });
    private Map<String, Value> variables;
    private int worked;
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();

    @TempDir
    Path folder;

    @BeforeEach
    void define() {
        session.run(new Source("variables", VARIABLES), folder);
        variables = Map.copyOf(session.variables());
    }

    @AfterEach
    void nothingCrashed() {
        clock.shutdownNow();
        assertThat(crashes.entrySet().stream().map(crash -> crash.getValue() + "  →  " + crash.getKey() + "\n"))
                .isEmpty();
        assertThat(worked).as("scripts that ran to their end").isGreaterThan(20);
    }

    @Test
    void mutatedScripts() throws IOException {
        List<String> scripts = new ArrayList<>();
        for (String name : List.of("values", "statements", "syntax-errors", "check-errors")) {
            Files.readAllLines(Path.of("src/test/resources/transcripts", name + ".txt")).stream()
                    .filter(line -> line.startsWith("> "))
                    .forEach(line -> scripts.add(line.substring(2)));
        }
        for (int i = 0; i < 2000 * EFFORT; i++) {
            String script = pick(scripts) + "\n" + pick(scripts).repeat(random.nextInt(2));
            for (int k = random.nextInt(3); k > 0 && !Syntax.words(script).isEmpty(); k--) {
                Word old = pick(Syntax.words(script));
                String donor = pick(scripts);
                String replacement =
                        random.nextInt(4) == 0 ? "" : pick(Syntax.words(donor)).text();
                script = script.substring(0, old.start())
                        + replacement
                        + script.substring(random.nextBoolean() ? old.end() : old.start());
            }
            attempt(script);
        }
    }

    @Test
    void everyFunctionOnOddArguments() {
        for (Entry entry : session.catalogue().entries()) {
            for (int i = 0; i < 12 * EFFORT; i++) {
                List<String> arguments = new ArrayList<>();
                for (Parameter parameter : entry.parameters()) {
                    if (parameter.isRequired() || parameter.repeats() || random.nextInt(4) == 0) {
                        boolean named = !parameter.isRequired() && !parameter.repeats();
                        arguments.add((named ? parameter.name() + "=" : "") + sample(pick(parameter.types())));
                    }
                }
                attempt(entry.name() + "(" + String.join(", ", arguments) + ")");
            }
        }
    }

    @Test
    void everyClauseWithEveryOther() {
        List<String> methods = session.catalogue().entries().stream()
                .filter(entry -> entry.kind() == Entry.Kind.METHOD)
                .map(Entry::name)
                .toList();
        for (int i = 0; i < 300 * EFFORT; i++) {
            StringBuilder script = new StringBuilder(random.nextInt(5) == 0 ? "explain minimize " : "minimize ");
            script.append(sample(Type.PROBLEM)).append(" with ").append(pick(methods));
            for (int k = random.nextInt(4); k > 0; k--) {
                script.append(' ').append(clause(pick(List.of(Clause.Form.values()))));
            }
            attempt(script + (random.nextInt(4) > 0 ? " T=20" : ""));
        }
    }

    private String clause(Clause.Form form) {
        return switch (form) {
            case STEP -> "step " + pick(List.of(sample(Type.NUMBER), "1/t", "1/beta", "R/(G*sqrt(T))", "1 - t/3"));
            case AVERAGE_SUFFIX -> "average suffix(" + sample(Type.NUMBER) + ")";
            case ON,
                    OVER,
                    STEPS,
                    EPOCHS,
                    UNTIL_BOUND,
                    UNTIL_GAP,
                    UNTIL_GRAD,
                    UNTIL_SECONDS,
                    BATCH,
                    NOISE,
                    PRECONDITION,
                    FROM,
                    SEED -> form.words() + " " + sample(pick(List.of(Compiler.operandTypes(form))));
            default -> form.words();
        };
    }

    private String sample(Type type) {
        Type near = type == Type.LIST ? Type.VECTOR : type == Type.OBJECTIVE ? Type.PROBLEM : type;
        return pick(SAMPLES.getOrDefault(near, pick(List.copyOf(SAMPLES.values()))));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** A script may well ask for years of work, so each is soon told to stop, and the timeout catches one that won't. */
    private void attempt(String script) {
        variables.forEach(session::set);
        Future<?> alarm = clock.scheduleWithFixedDelay(session::interrupt, 100, 100, TimeUnit.MILLISECONDS);
        try {
            Syntax.isIncomplete(script);
            session.run(new Source("fuzz", script), folder);
            worked++;
        } catch (Unforeseen crash) {
            crashes.putIfAbsent(describe(crash.getCause()), script);
        } catch (OptshException error) {
            Diagnostic.render(error, true);
            if (error.place().isEmpty() || (error.cure().isBlank() && !(error instanceof FailedAssertion))) {
                crashes.putIfAbsent("no place or no cure: " + error.reason(), script);
            }
        } catch (RuntimeException crash) {
            crashes.putIfAbsent(describe(crash), script);
        } finally {
            alarm.cancel(false);
        }
    }

    private static String describe(Throwable crash) {
        return crash.getClass().getSimpleName() + " at "
                + Stream.of(crash.getStackTrace())
                        .filter(frame -> frame.getClassName().startsWith("dev.optsh"))
                        .limit(2)
                        .toList();
    }
}
