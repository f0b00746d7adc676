package dev.optsh.cli;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.ScriptException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.ParseException;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** What was asked for on the command line. */
final class Options {
    static final String USAGE = """
            Usage: optsh [OPTION]... [SCRIPT]
            Runs a script, or with none starts the shell.

              SCRIPT                  A file of statements, or - for standard input.
              -e STATEMENTS           Run these statements. May be repeated.
              -D NAME=VALUE           Fix a variable, over the script's own assignment.
              --check                 Check syntax, names and types, and run nothing.
              --json                  Write each shown value as one line of JSON.
              --threads N             Use this many threads. Default: all cores.
              --spark MASTER          Spread the rows over a Spark cluster, such as local[2].
              -cp, --classpath PATH   Jars and folders for java blocks.
              -V, --version           Show the version.
              -h, --help              Show this help.

            Exit status: 0; 1 for a failed assert or an error while running; 2 for usage, syntax or names.""";

    private static final int MOST_THREADS = 1024;

    final @Nullable String script;
    final List<String> statements;
    final List<String> definitions;
    final boolean check;
    final boolean json;
    final @Nullable Integer threads;
    final boolean version;
    final boolean help;
    private final @Nullable String spark;
    private final List<String> classPaths;

    private Options(CommandLine line) {
        List<String> scripts = line.getArgList();
        script = scripts.isEmpty() ? null : scripts.getFirst();
        statements = values(line, "e");
        definitions = values(line, "D");
        check = line.hasOption("check");
        json = line.hasOption("json");
        threads = line.hasOption("threads") ? threads(values(line, "threads").getLast()) : null;
        version = line.hasOption("version");
        help = line.hasOption("help");
        spark = line.hasOption("spark") ? values(line, "spark").getLast() : null;
        classPaths = values(line, "classpath");
        if (script != null && !statements.isEmpty()) {
            throw usage(
                    "there is both a script and -e", "Give one of the two, and put the statements of -e in quotes.");
        }
        if (scripts.size() > 1) {
            throw usage(
                    "`" + scripts.get(1) + "` follows the script",
                    "Give one script, and its settings as -D NAME=VALUE.");
        }
    }

    static Options parse(String[] arguments) {
        var known = new org.apache.commons.cli.Options()
                .addOption("e", true, null)
                .addOption("D", true, null)
                .addOption(null, "check", false, null)
                .addOption(null, "json", false, null)
                .addOption(null, "threads", true, null)
                .addOption(null, "spark", true, null)
                .addOption("cp", "classpath", true, null)
                .addOption("V", "version", false, null)
                .addOption("h", "help", false, null);
        // Java's users write -Dx=1 as one word.
        String[] words = Stream.of(arguments)
                .flatMap(word -> word.startsWith("-D") && word.length() > 2
                        ? Stream.of("-D", word.substring(2))
                        : Stream.of(word))
                .toArray(String[]::new);
        try {
            return new Options(DefaultParser.builder()
                    .setAllowPartialMatching(false)
                    .setStripLeadingAndTrailingQuotes(false)
                    .get()
                    .parse(known, words));
        } catch (ParseException e) {
            throw usage(String.valueOf(e.getMessage()), "See `optsh --help`.");
        }
    }

    private static List<String> values(CommandLine line, String option) {
        return line.hasOption(option) ? List.of(line.getOptionValues(option)) : List.of();
    }

    private static int threads(String text) {
        int count = NumberUtils.toInt(text, 0);
        if (count < 1 || count > MOST_THREADS) {
            throw usage("--threads cannot be " + text, "Give a number from 1 to " + MOST_THREADS + ".");
        }
        return count;
    }

    static ScriptException usage(String reason, String cure) {
        return new ScriptException(new OptshException(reason, cure));
    }

    /** That of --spark, or else the one that spark-submit has set. */
    @Nullable
    String master() {
        return spark != null ? spark : System.getProperty("spark.master");
    }

    boolean wantsShell() {
        return script == null && statements.isEmpty() && !check && !json;
    }

    /** The text of each {@code -D}, by name. */
    Map<String, String> fixed() {
        Map<String, String> fixed = new LinkedHashMap<>();
        for (String definition : definitions) {
            String[] sides = definition.split("=", 2);
            if (sides.length < 2) {
                throw usage(
                        "-D " + definition + " gives no value", "Write -D NAME=VALUE, with no space around the `=`.");
            }
            fixed.put(sides[0].strip(), sides[1]);
        }
        return fixed;
    }

    List<Path> classPath() {
        List<Path> paths = new ArrayList<>();
        for (String joined : classPaths) {
            for (String entry : joined.split(File.pathSeparator, -1)) {
                if (!new File(entry).exists()) {
                    throw usage(
                            "there is no `" + entry + "` for --classpath",
                            "Name jars or folders, joined by `" + File.pathSeparator + "`.");
                }
                paths.add(Path.of(entry));
            }
        }
        return paths;
    }
}
