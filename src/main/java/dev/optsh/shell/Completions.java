package dev.optsh.shell;

import dev.optsh.lang.Entry;
import dev.optsh.lang.Fields;
import dev.optsh.lang.Parameter;
import dev.optsh.lang.Session;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.linalg.OptshException;
import dev.optsh.problem.Constant;
import dev.optsh.problem.Givens;
import dev.optsh.syntax.Syntax;
import dev.optsh.syntax.Word;
import dev.optsh.syntax.Word.Kind;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What may be typed next. It reads the variables, and runs nothing. */
final class Completions {
    private final Conversation conversation;
    private final Session session;

    Completions(Conversation conversation) {
        this.conversation = conversation;
        this.session = conversation.session();
    }

    /** The end of the text that a suggestion replaces. */
    String word(String before) {
        if (Command.starts(before) && javaIn(before).isEmpty()) {
            String[] parts = before.stripLeading().split("\\s+", 2);
            return parts[parts.length - 1];
        }
        return openString(before).map(string -> string.substring(1)).orElseGet(() -> {
            int start = before.length();
            while (start > 0 && Character.isJavaIdentifierPart(before.charAt(start - 1))) {
                start--;
            }
            return before.substring(start);
        });
    }

    List<Suggestion> after(String before) {
        String word = word(before);
        Optional<String> java = javaIn(before);
        if (java.isPresent()) {
            return matching(word, java(java.get()));
        } else if (Command.starts(before)) {
            return matching(word, command(before.stripLeading(), word));
        }
        Optional<String> string = openString(before);
        if (string.isPresent()) {
            return Paths.startingWith(word, string.get().substring(0, 1));
        }
        // A stand-in for the word lets the lexer tell whether an indented line goes on with the clauses.
        List<Word> words = Syntax.words(before.substring(0, before.length() - word.length()) + "with");
        if (words.getLast().kind() == Kind.COMMENT) {
            return List.of();
        }
        Place place = Place.after(words.subList(0, words.size() - 1));
        List<Suggestion> fitting = matching(word, at(place, word));
        boolean takesAnyValue =
                !word.isEmpty() && !place.followsOperand() && !place.back(1).equals(".");
        return fitting.isEmpty() && takesAnyValue ? matching(word, values()) : fitting;
    }

    private static List<Suggestion> matching(String word, Stream<Suggestion> all) {
        Map<String, Suggestion> byText = new LinkedHashMap<>();
        all.filter(each -> each.text().startsWith(word)).forEach(each -> byText.putIfAbsent(each.text(), each));
        return List.copyOf(byText.values());
    }

    /** The string that the text stops in, from its opening quote. */
    private Optional<String> openString(String before) {
        List<Word> words = conversation.isInJava() ? List.of() : Syntax.words(before + "x");
        Word last = words.isEmpty() ? null : words.getLast();
        return last != null && last.kind() == Kind.STRING
                ? Optional.of(before.substring(last.start()))
                : Optional.empty();
    }

    /** The Java that the text stops in. */
    private Optional<String> javaIn(String before) {
        if (Command.starts(before)) {
            String start = Command.JAVA.word() + " ";
            return before.startsWith(start) ? Optional.of(before.substring(start.length())) : Optional.empty();
        } else if (conversation.isInJava()) {
            return Optional.of(before);
        }
        List<Word> words = Syntax.words(before + "x");
        int first = words.size();
        while (first > 0 && words.get(first - 1).kind() == Kind.JAVA) {
            first--;
        }
        return first == words.size()
                ? Optional.empty()
                : Optional.of(before.substring(words.get(first).start()));
    }

    private Stream<Suggestion> java(String code) {
        try {
            return session.java().completions(code, session.variables()).stream()
                    .map(Suggestion::of);
        } catch (OptshException noJava) {
            return Stream.of();
        }
    }

    private Stream<Suggestion> command(String line, String word) {
        if (line.equals(word)) {
            return Stream.of(Command.values())
                    .map(each -> Suggestion.of(each.word() + (each.argument.isEmpty() ? "" : " "), each.summary));
        }
        return line.startsWith("/h")
                ? Help.names(session).stream().map(Suggestion::of)
                : Paths.startingWith(word, "").stream();
    }

    private Stream<Suggestion> at(Place place, String word) {
        boolean minimizes = place.hasKeyword("minimize");
        String keyword = place.lastKeyword();
        if (place.back(1).equals(".")) {
            return fields(place).stream().map(Suggestion::of);
        } else if (place.arguments().stream().anyMatch(each -> each.text().equals("given"))
                && !place.back(1).equals("=")) {
            return all(
                    Givens.symbols().stream().map(symbol -> Suggestion.of(symbol + "=")),
                    Stream.of(Givens.Word.values())
                            .map(each -> Suggestion.of(each.name().toLowerCase(Locale.ROOT))));
        } else if (place.followsKeyword() && !place.followsOperand()) {
            return afterKeyword(keyword.equals("or") && minimizes ? "until" : keyword, new Clauses(place.expression()));
        } else if (place.followsOperand() && minimizes) {
            Clauses clauses = new Clauses(place.expression());
            return all(clauses.starts(), place.back(1).equals("average") ? clauses.endings("average") : Stream.of());
        } else if (place.followsOperand()) {
            return keywords("on", "over", "intercept", "and", "or", "in", "for", "if", "given");
        } else if (keyword.equals("step")) {
            return stepNames();
        } else if (keyword.equals("minimize") && place.back(1).equals("+")) {
            return ofType(Type.PENALTY);
        } else if (place.expression().isEmpty() && !place.callee().isEmpty()) {
            return arguments(place, word);
        } else if (place.expression().isEmpty() && !place.inBrackets()) {
            return all(keywords("print", "assert", "for", "if", "else", "loss", "function"), values());
        }
        return values();
    }

    private Stream<Suggestion> afterKeyword(String keyword, Clauses clauses) {
        return switch (keyword) {
            case "minimize" -> objectives();
            case "explain" -> all(keywords("minimize"), objectives());
            case "with" -> ofType(Type.METHOD);
            case "over" -> ofType(Type.DOMAIN);
            case "on" -> ofType(Type.DATASET);
            case "from" -> variables(type -> type == Type.RESULT || type == Type.VECTOR);
            case "observe" -> all(variables(Type.JAVA::equals), keywords("java {"));
            case "until", "sample" -> clauses.endings(keyword);
            case "step" -> all(clauses.endings(keyword), stepNames());
            case "precondition" -> all(clauses.endings(keyword), variables(Type.MATRIX::equals));
            case "batch", "epochs", "seed", "noise" -> all(clauses.endings(keyword), variables(Type.NUMBER::equals));
            default -> values();
        };
    }

    private Stream<Suggestion> objectives() {
        return all(variables(Type.PROBLEM::accepts), entries(entry -> entry.result() == Type.OBJECTIVE));
    }

    private Stream<Suggestion> stepNames() {
        return all(
                variables(type -> type == Type.NUMBER || type == Type.JAVA),
                Stream.of("t", "T", "sqrt(").map(Suggestion::of),
                Fields.names(Type.PROBLEM).stream()
                        .filter(name -> Constant.named(name).isPresent())
                        .map(Suggestion::of));
    }

    /** The names still free, and the variables that fit the next place. */
    private Stream<Suggestion> arguments(Place place, String word) {
        List<Parameter> parameters =
                session.catalogue().find(place.callee()).map(Entry::parameters).orElse(List.of());
        if (parameters.isEmpty()) {
            return values();
        }
        List<String> written = place.arguments().stream().map(Word::text).toList();
        int position = (int) written.stream().filter(","::equals).count();
        Parameter next = parameters.get(parameters.get(0).repeats() ? 0 : Math.min(position, parameters.size() - 1));
        return all(
                parameters.stream()
                        .filter(parameter -> !parameter.isRequired() && !parameter.repeats())
                        .filter(parameter ->
                                !String.join(" ", written).matches("(?s).*\\b" + parameter.name() + " =.*"))
                        .map(parameter -> Suggestion.of(parameter.name() + "=", parameter.phrase())),
                written.contains("=") ? Stream.of() : variables(type -> !word.isEmpty() || next.accepts(type)),
                next.isRequired() && !word.isEmpty() && !written.contains("=") ? values() : Stream.of());
    }

    private List<String> fields(Place place) {
        if (place.back(3).equals(".")) {
            return place.back(2).equals("problem") ? Fields.names(Type.PROBLEM) : List.of();
        }
        Value owner = session.variables().get(place.back(2));
        return owner == null ? List.of() : Fields.names(owner);
    }

    private Stream<Suggestion> values() {
        return all(
                variables(type -> true),
                entries(entry -> true),
                keywords("minimize", "explain", "not", "java {"),
                Stream.of("true", "false", "none").map(Suggestion::of));
    }

    private Stream<Suggestion> ofType(Type type) {
        return all(variables(type::equals), entries(entry -> entry.result() == type));
    }

    private Stream<Suggestion> variables(Predicate<Type> wanted) {
        return session.variables().entrySet().stream()
                .filter(variable -> wanted.test(variable.getValue().type()))
                .map(variable ->
                        Suggestion.of(variable.getKey(), variable.getValue().phrase()));
    }

    private Stream<Suggestion> entries(Predicate<Entry> wanted) {
        return session.catalogue().entries().stream().filter(wanted).map(entry -> {
            boolean called =
                    entry.kind().isFunction() || entry.parameters().stream().anyMatch(Parameter::isRequired);
            String hint =
                    entry.formula().isEmpty() || entry.kind() == Entry.Kind.METHOD ? entry.summary() : entry.formula();
            return new Suggestion(entry.name() + (called ? "(" : ""), entry.name(), hint);
        });
    }

    private static Stream<Suggestion> keywords(String... words) {
        return Stream.of(words).map(word -> Suggestion.of(word + " "));
    }

    @SafeVarargs
    @SuppressWarnings("varargs")
    private static Stream<Suggestion> all(Stream<Suggestion>... groups) {
        return Stream.of(groups).flatMap(Function.identity());
    }
}
