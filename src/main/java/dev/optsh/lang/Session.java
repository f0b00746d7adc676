package dev.optsh.lang;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.ScriptException;
import dev.optsh.syntax.Source;
import dev.optsh.syntax.Spelling;
import dev.optsh.syntax.Statement;
import dev.optsh.syntax.Syntax;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Variables, and the means to run text among them: the one path of scripts, the shell and embedders. It knows no
 * terminal. Only {@link #interrupt} may be called while another thread is using it.
 */
public final class Session implements AutoCloseable {
    /** The variable that holds the value last shown, or the best point of a run that missed its target. */
    public static final String LAST = "_";

    /** The variable that a loss uses where it has no {@code on}. */
    public static final String DATA = "data";

    private final Map<String, Value> variables = new LinkedHashMap<>();
    private final Set<String> fixed = new LinkedHashSet<>();
    private final Set<String> unread = new LinkedHashSet<>();
    private final Output output;
    private final Host host;

    /** A session that may neither write files nor run Java. */
    public Session(Output output) {
        this.output = output;
        this.host = new Host(variables, output);
    }

    public Session allowWrites() {
        host.allowWrites();
        return this;
    }

    /** The factory is called when a {@code java} block first runs. */
    public Session allowJava(Supplier<? extends JavaHost> factory) {
        host.allowJava(factory);
        return this;
    }

    public Catalogue catalogue() {
        return host.catalogue();
    }

    /** The session's Java host, started if need be. */
    public JavaHost java() {
        return host.java();
    }

    /** A live view, in the order of first assignment. */
    public Map<String, Value> variables() {
        return Collections.unmodifiableMap(variables);
    }

    public void set(String name, Value value) {
        if (!Syntax.isName(name)) {
            throw new OptshException(
                    "`" + name + "` cannot be the name of a variable",
                    "Use letters, digits and `_`, start with a letter, and avoid the reserved words.");
        }
        variables.put(name, value);
    }

    /** Sets a variable that assignments then leave alone. It is an error if the next script never reads it. */
    public void fix(String name, Value value) {
        set(name, value);
        fixed.add(name);
        unread.add(name);
    }

    /** Parses and checks a script and runs nothing; throws a {@link ScriptException}. */
    public List<Statement> check(Source source) {
        List<Statement> script = Syntax.parse(source);
        Names names = new Names(variables);
        new Checker(names, catalogue(), fixed).check(script);
        for (String name : unread) {
            if (!names.wasRead(name)) {
                Set<String> others = names.all();
                others.removeAll(fixed);
                others.remove(LAST);
                throw new ScriptException(new OptshException(
                        "-D sets `" + name + "`, which the script never uses",
                        others.isEmpty() ? "Leave it out." : Spelling.choose(name, others, "Its variables are")));
            }
        }
        unread.clear();
        return script;
    }

    /**
     * Checks a script and then runs it. Variables that were set before an error keep their values.
     *
     * @param folder what the script's paths are relative to
     * @return what the last statement showed or assigned, else {@code none}
     */
    public Value run(Source source, Path folder) {
        return run(check(source), folder, statement -> {});
    }

    /** Runs statements that {@link #check} returned, telling of each outermost one that has worked. */
    public Value run(List<Statement> script, Path folder, Consumer<Statement> done) {
        host.begin(folder);
        Interpreter interpreter = new Interpreter(host, variables, fixed, output);
        Value last = Value.none();
        try {
            for (Statement statement : script) {
                host.notes().forget();
                last = interpreter.run(statement);
                done.accept(statement);
            }
        } finally {
            host.releaseJava();
        }
        return last;
    }

    /** Asks the running script to stop soon. A solve returns what it has, and what follows throws {@link Interruption}. */
    public void interrupt() {
        host.cancel();
    }

    /** Forgets every variable, Java's too. */
    public void reset() {
        variables.clear();
        fixed.clear();
        unread.clear();
        host.closeJava();
    }

    @Override
    public void close() {
        host.closeJava();
    }
}
