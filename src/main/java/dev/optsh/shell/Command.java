package dev.optsh.shell;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.Spelling;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What may follow a slash. */
enum Command {
    HELP("[NAME]", "this page, or all about one name; NAME? does the same"),
    VARS("", "list the variables"),
    OPEN("FILE", "run a script, and keep its variables"),
    SAVE("FILE", "write the statements that worked as a script"),
    RESET("", "forget every variable, Java's too"),
    JAVA("[CODE]", "switch to Java and back, or run one line of it"),
    EXIT("", "leave; Ctrl-D does the same");

    final String argument;
    final String summary;

    Command(String argument, String summary) {
        this.argument = argument;
        this.summary = summary;
    }

    String word() {
        return "/" + name().toLowerCase(Locale.ROOT);
    }

    /** A Java comment also starts with a slash, but not with a letter after it. */
    static boolean starts(String line) {
        String text = line.stripLeading();
        return text.startsWith("/") && !text.startsWith("//") && !text.startsWith("/*");
    }

    /** The start of a name will do. */
    static Command named(String word) {
        List<Command> meant =
                Stream.of(values()).filter(each -> each.word().startsWith(word)).toList();
        if (meant.size() != 1) {
            List<String> words = Stream.of(values()).map(Command::word).toList();
            throw new OptshException("there is no command `" + word + "`", Spelling.choose(word, words, "There are"));
        }
        return meant.get(0);
    }
}
