package dev.optsh.cli;

import dev.optsh.linalg.OptshException;
import dev.optsh.syntax.ScriptException;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** What was asked for on the command line. */
@Command(
        name = "optsh",
        sortOptions = false,
        separator = " ",
        customSynopsis = "optsh [OPTION]... [SCRIPT]",
        description = "Runs a script, or with none starts the shell.%n",
        footer = "%nExit status: 0; 1 for a failed assert or an error while running; 2 for usage, syntax or names.")
final class Options {
    @Parameters(arity = "0..1", paramLabel = "SCRIPT", description = "A file of statements, or - for standard input.")
    @Nullable
    String script;

    @Option(names = "-e", paramLabel = "STATEMENTS", description = "Run these statements. May be repeated.")
    List<String> statements = new ArrayList<>();

    @Option(names = "-D", paramLabel = "NAME=VALUE", description = "Fix a variable, over the script's own assignment.")
    List<String> definitions = new ArrayList<>();

    @Option(names = "--check", description = "Check syntax, names and types, and run nothing.")
    boolean check;

    @Option(names = "--json", description = "Write each shown value as one line of JSON.")
    boolean json;

    @Option(names = "--threads", paramLabel = "N", description = "Use this many threads. Default: all cores.")
    @Nullable
    Integer threads;

    @Option(
            names = "--spark",
            paramLabel = "MASTER",
            description = "Spread the rows over a Spark cluster, such as local[2].")
    @Nullable
    String spark;

    @Option(
            names = {"-cp", "--classpath"},
            paramLabel = "PATH",
            description = "Jars and folders for java blocks.")
    List<String> classPaths = new ArrayList<>();

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    static Options parse(String[] arguments) {
        Options options = new Options();
        // Starting picocli takes a good share of a short script's time, so a line with no option does without.
        if (arguments.length == 0 || (arguments.length == 1 && !arguments[0].startsWith("-"))) {
            options.script = arguments.length == 0 ? null : arguments[0];
            return options;
        }
        Picocli.parse(options, arguments);
        if (options.script != null && !options.statements.isEmpty()) {
            throw usage(
                    "there is both a script and -e", "Give one of the two, and put the statements of -e in quotes.");
        }
        if (options.threads != null && (options.threads < 1 || options.threads > 1024)) {
            throw usage("--threads cannot be " + options.threads, "Give a number from 1 to 1024.");
        }
        return options;
    }

    static String usage() {
        return Picocli.usage();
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

    /** A class of its own, so that picocli is loaded only when it is called. */
    private static final class Picocli {
        static void parse(Options options, String[] arguments) {
            try {
                new CommandLine(options)
                        .setExpandAtFiles(false)
                        .setSeparator("=")
                        .parseArgs(arguments);
            } catch (ParameterException e) {
                throw Options.usage(String.valueOf(e.getMessage()), "See `optsh --help`.");
            }
        }

        static String usage() {
            return new CommandLine(new Options())
                    .getUsageMessage(CommandLine.Help.Ansi.OFF)
                    .stripTrailing();
        }
    }
}
