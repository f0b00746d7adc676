package dev.optsh.jshell;

import dev.optsh.lang.Interop;
import dev.optsh.lang.JavaHost;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Span;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import jdk.jshell.Snippet;
import jdk.jshell.SourceCodeAnalysis;
import jdk.jshell.VarSnippet;
import org.jspecify.annotations.Nullable;

/** Runs Java on the caller's thread, among the caller's own objects. */
public final class JShellHost implements JavaHost {
    private final Snippets snippets;
    private final Variables variables;
    private final Stopper stopper;

    public JShellHost() {
        this(List.of());
    }

    /** With the user's jars and folders of classes. */
    public JShellHost(List<Path> classPath) {
        SnippetLoader loader = new SnippetLoader();
        this.snippets = new Snippets(loader, classPath);
        this.variables = new Variables(snippets);
        this.stopper = new Stopper(loader.brake());
    }

    @Override
    public Outcome run(Span code, Map<String, Value> visible, BiConsumer<String, Value> assign) {
        variables.send(Snippets.words(code.text()), visible);
        List<Snippets.Compiled> done = new ArrayList<>();
        Object last = null;
        try {
            for (Span piece : snippets.split(code)) {
                Snippets.Compiled compiled = snippets.compile(piece);
                last = compiled.snippets().isEmpty() ? last : run(compiled);
                done.add(compiled);
            }
            done.forEach(snippets::requireResolved);
        } finally {
            variables.receive().forEach(assign);
        }
        return new Outcome(Interop.fromJava(last), done.isEmpty() || isForEffect(done.getLast()));
    }

    private static boolean isForEffect(Snippets.Compiled compiled) {
        Snippet.SubKind kind = compiled.last().subKind();
        boolean isExpression = kind == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND
                || kind == Snippet.SubKind.VAR_VALUE_SUBKIND
                || kind == Snippet.SubKind.OTHER_EXPRESSION_SUBKIND;
        return !isExpression || compiled.span().text().strip().endsWith(";");
    }

    private @Nullable Object run(Snippets.Compiled compiled) {
        Object value = null;
        try {
            for (Method method : compiled.methods()) {
                value = stopper.call(method);
            }
        } catch (InvocationTargetException e) {
            Throwable failure = e.getTargetException();
            Span place = snippets.locate(failure).orElse(JavaErrors.line(compiled.span(), 1));
            snippets.undeclare(compiled.snippets());
            throw JavaErrors.thrown(failure, place);
        }
        if (compiled.last().subKind() == Snippet.SubKind.TEMP_VAR_EXPRESSION_SUBKIND) {
            // Or JShell would hold on to every value for ever.
            Field holder = snippets.field((VarSnippet) compiled.last());
            if (!holder.getType().isPrimitive()) {
                Variables.write(holder, null);
            }
        }
        return value;
    }

    @Override
    public Optional<OptshException> blame(Throwable failure) {
        // A parallel pass throws a copy, whose cause has the frames of the thread that failed.
        Throwable cause = failure.getCause();
        Throwable original = cause != null && cause.getClass() == failure.getClass() ? cause : failure;
        return snippets.locate(original).map(place -> JavaErrors.thrown(original, place));
    }

    @Override
    public boolean isIncomplete(String code) {
        SourceCodeAnalysis.CompletionInfo info = snippets.analysis().analyzeCompletion(code);
        while (info.completeness().isComplete() && !info.remaining().isBlank()) {
            info = snippets.analysis().analyzeCompletion(info.remaining());
        }
        return info.completeness() == SourceCodeAnalysis.Completeness.DEFINITELY_INCOMPLETE
                || info.completeness() == SourceCodeAnalysis.Completeness.CONSIDERED_INCOMPLETE;
    }

    @Override
    public List<String> completions(String code, Map<String, Value> visible) {
        variables.send(Snippets.words(code), visible);
        List<String> endings = new ArrayList<>();
        for (SourceCodeAnalysis.Suggestion each :
                snippets.analysis().completionSuggestions(code, code.length(), new int[1])) {
            endings.add(each.continuation());
        }
        return endings;
    }

    @Override
    public void interrupt() {
        stopper.interrupt();
    }

    @Override
    public void resume() {
        stopper.resume();
    }

    @Override
    public void close() {
        snippets.close();
    }
}
