package dev.optsh.jshell;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Source;
import dev.optsh.syntax.Span;
import java.io.File;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jdk.jshell.DeclarationSnippet;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.VarSnippet;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;

/** One JShell, used as a compiler. Its snippets remember where in a script they stand. */
final class Snippets implements AutoCloseable {
    /** A piece of code: its snippets (several for {@code int a, b}), the methods that run it, and the names in it. */
    record Compiled(Span span, List<Snippet> snippets, List<Method> methods, Set<String> words) {
        Snippet last() {
            return snippets.getLast();
        }
    }

    private static final String IMPORTS = """
            import java.nio.file.*;
            import java.util.*;
            import java.util.function.*;
            import java.util.stream.*;
            import org.ejml.data.*;
            import org.ejml.dense.row.*;
            import dev.optsh.*;
            import dev.optsh.data.Dataset;
            import dev.optsh.linalg.Vectors;
            import dev.optsh.model.*;
            import dev.optsh.plan.*;
            import dev.optsh.plan.Observer;
            import dev.optsh.problem.*;
            import dev.optsh.solve.CustomMethod;
            import static dev.optsh.Dsl.*;
            import static java.lang.Math.*;
            """;

    private static final Pattern BETWEEN_WORDS = Pattern.compile("\\P{javaJavaIdentifierPart}+");
    private static final Pattern MAY_CLOSE_OVER = Pattern.compile("->|::|\\bnew\\b[^;]*\\)\\s*\\{");

    private final SnippetLoader loader;
    private final Engine engine;
    private final JShell jshell;
    private final Map<String, Span> spansById = new HashMap<>();

    /** Code that a loop may run again as it is: nothing that it mentions has been declared anew. */
    private final Map<Span, Compiled> reusable = new HashMap<>();

    /** The variables that some lambda, method or class may still read. */
    private final Set<String> captured = new HashSet<>();

    /** The variables that JShell has emptied, because their class was declared anew. */
    private final Set<String> reset = new HashSet<>();

    Snippets(SnippetLoader loader, List<Path> classPath) {
        this.loader = loader;
        this.engine = new Engine(loader);
        this.jshell = JShell.builder().executionEngine(engine, Map.of()).build();
        // An embedder's class loader may have found these outside the JVM's class path.
        for (Class<?> needed : List.of(Snippets.class, DMatrixRMaj.class, CommonOps_DDRM.class)) {
            home(needed).ifPresent(jshell::addToClasspath);
        }
        classPath.forEach(entry -> jshell.addToClasspath(entry.toString()));
        // JShell keeps an import's whole text, so one snippet does for all, which saves a compilation for each.
        declare(IMPORTS.replace('\n', ' '));
    }

    private static Optional<String> home(Class<?> type) {
        CodeSource source = type.getProtectionDomain().getCodeSource();
        try {
            return source == null || !source.getLocation().getProtocol().equals("file")
                    ? Optional.empty()
                    : Optional.of(new File(source.getLocation().toURI()).getPath());
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    static Set<String> words(String code) {
        return new HashSet<>(List.of(BETWEEN_WORDS.split(code, -1)));
    }

    SourceCodeAnalysis analysis() {
        return jshell.sourceCodeAnalysis();
    }

    /** The code cut into snippets. What cannot be made sense of is left whole, for the compiler to explain. */
    List<Span> split(Span code) {
        List<Span> pieces = new ArrayList<>();
        for (int start = code.start(); start < code.end(); ) {
            String rest = code.source().text().substring(start, code.end());
            SourceCodeAnalysis.CompletionInfo info = analysis().analyzeCompletion(rest);
            if (info.completeness() == SourceCodeAnalysis.Completeness.EMPTY) {
                break;
            }
            int length = rest.length() - info.remaining().length();
            int end = info.completeness().isComplete() && length > 0 ? start + length : code.end();
            if (!rest.substring(0, end - start).strip().equals(";")) {
                pieces.add(new Span(code.source(), start, end));
            }
            start = end;
        }
        return pieces;
    }

    /** Compiles code that the user did not write. */
    void declare(String code) {
        compileAnew(new Span(new Source("<java>", code), 0, code.length()));
    }

    /** Runs nothing. */
    Compiled compile(Span code) {
        Compiled compiled = reusable.get(code);
        if (compiled == null || compiled.snippets().stream().anyMatch(this::wouldOverwriteCapture)) {
            compiled = compileAnew(code);
            reusable.put(code, compiled);
        }
        boolean declares = compiled.last() instanceof DeclarationSnippet && !(compiled.last() instanceof VarSnippet);
        if (declares || MAY_CLOSE_OVER.matcher(code.text()).find()) {
            captured.addAll(compiled.words());
        }
        return compiled;
    }

    private boolean wouldOverwriteCapture(Snippet snippet) {
        return snippet instanceof VarSnippet variable && isCaptured(variable.name());
    }

    boolean isCaptured(String variable) {
        return captured.contains(variable);
    }

    boolean wasReset(String variable) {
        return reset.contains(variable);
    }

    private Compiled compileAnew(Span code) {
        List<Snippet> own = new ArrayList<>();
        Set<String> redeclared = new HashSet<>();
        for (SnippetEvent event : jshell.eval(code.text())) {
            Snippet snippet = event.snippet();
            if (snippet instanceof DeclarationSnippet declaration) {
                redeclared.add(declaration.name());
            }
            if (event.causeSnippet() == null) {
                own.add(snippet);
                spansById.put(snippet.id(), code);
                if (snippet instanceof VarSnippet variable) {
                    captured.remove(variable.name());
                    reset.remove(variable.name());
                }
            } else if (event.status().isActive() && snippet instanceof VarSnippet variable) {
                reset.add(variable.name());
            } else if (event.status().isActive()) {
                // A method that was compiled again reads the new variables.
                captured.addAll(words(snippet.source()));
            }
            if (snippet.kind() == Snippet.Kind.IMPORT) {
                reusable.clear();
            }
        }
        Compiled compiled = new Compiled(code, own, engine.take(), words(code.text()));
        reusable.values().removeIf(earlier -> !Collections.disjoint(earlier.words(), redeclared));
        for (Snippet snippet : own) {
            if (jshell.status(snippet) == Snippet.Status.REJECTED) {
                OptshException mistake = JavaErrors.ofCompiler(jshell.diagnostics(snippet), code);
                undeclare(own);
                throw mistake;
            }
        }
        return compiled;
    }

    /** Throws if a method or class still lacks something that it mentions. */
    void requireResolved(Compiled compiled) {
        Snippet.Status status = jshell.status(compiled.last());
        if (status == Snippet.Status.RECOVERABLE_DEFINED || status == Snippet.Status.RECOVERABLE_NOT_DEFINED) {
            throw JavaErrors.ofCompiler(jshell.diagnostics(compiled.last()), compiled.span());
        }
    }

    /** Takes back variables that never got their values. */
    void undeclare(List<Snippet> snippets) {
        for (Snippet snippet : snippets) {
            if (snippet instanceof VarSnippet && jshell.status(snippet).isActive()) {
                jshell.drop(snippet);
                engine.take();
                reusable.clear();
            }
        }
    }

    /** The static field that holds each variable. */
    Map<String, Field> variables() {
        Map<String, Field> fields = new LinkedHashMap<>();
        jshell.variables()
                .filter(variable -> variable.subKind() != Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND)
                .filter(variable -> jshell.status(variable).isDefined())
                .forEach(variable -> fields.put(variable.name(), field(variable)));
        return fields;
    }

    Field field(VarSnippet variable) {
        try {
            Field field = loader.findClass(analysis().wrapper(variable).fullClassName())
                    .getDeclaredField(variable.name());
            field.setAccessible(true);
            return field;
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The innermost line of a script that the failure passed through. */
    Optional<Span> locate(Throwable failure) {
        return Stream.of(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("REPL."))
                .flatMap(frame -> jshell.snippets().flatMap(snippet -> lineOf(snippet, frame).stream()))
                .findFirst();
    }

    /** JShell's own translation of a frame puts every line of an expression on its first. */
    private Optional<Span> lineOf(Snippet snippet, StackTraceElement frame) {
        Span code = spansById.get(snippet.id());
        SourceCodeAnalysis.SnippetWrapper wrapper = analysis().wrapper(snippet);
        if (code == null || !(frame.getClassName() + "$").startsWith(wrapper.fullClassName() + "$")) {
            return Optional.empty();
        }
        String before = wrapper.wrapped().lines().limit(frame.getLineNumber()).collect(Collectors.joining("\n"));
        int lineEnd = wrapper.wrappedToSourcePosition(before.stripTrailing().length() - 1);
        String upToThere =
                code.text().substring(0, Math.min(lineEnd + 1, code.text().length()));
        return Optional.of(JavaErrors.line(code, (int) upToThere.lines().count()));
    }

    @Override
    public void close() {
        jshell.close();
    }
}
