package dev.optsh.cli;

import dev.optsh.jshell.JShellHost;
import dev.optsh.shell.Shell;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Does what short scripts and the shell usually do, so that the launcher can put the classes that they load into its archive. */
public final class Rehearsal {
    private static final String SCRIPT = """
            table = load("table.csv", label="y")
            data = standardize(table); data
            lambda = 0.01
            r = minimize hinge over ball(10) with sgd step 1/(lambda*t) average T=100; r
            minimize logistic + l2(lambda) intercept
            minimize hinge + l2(lambda) on synthetic(n=100, d=5)
            minimize squared + l1(lambda) on load("rows.libsvm")
            train, test = split(data, 0.5)
            for i in 1..2 { if i > 1 { print accuracy(r, test), [sqrt(k) for k in [1, 2]] } }
            function f(w) = w[0]^2 + w[1]^2
            s = minimize f with gd from [1, 1] T=10
            compare(r, r); plot(s); explain minimize hinge + l2(lambda) with sgd
            save(r, "model.json"); load("model.json")
            assert r.gap > 0
            """;

    static final String KEYS =
            "x = [1,\n2]\nminimize \t\n/vars\nhinge?\ny = java { (Schedule) t -> t * x.get(0) }\n/exit\n";

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        rehearse();
        Shell.rehearse(JShellHost::new, KEYS);
        Streams.standard();
    }

    /** Returns the script's exit status. */
    static int rehearse() throws IOException {
        Path folder = Files.createTempDirectory("optsh");
        StringBuilder table = new StringBuilder("a,b,y\n");
        for (int i = 0; i < 40; i++) {
            table.append(i * 0.25).append(',').append(i * i % 7).append(i % 3 == 0 ? ",yes\n" : ",no\n");
        }
        Files.writeString(folder.resolve("table.csv"), table);
        Files.writeString(folder.resolve("rows.libsvm"), "1 1:0.5 9:1\n-1 2:1\n");
        String script = Files.writeString(folder.resolve("script.opt"), SCRIPT).toString();
        PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
        Streams quiet = new Streams(InputStream.nullInputStream(), nowhere, nowhere, "");
        int status = Main.run(new String[] {script}, quiet);
        Main.run(new String[] {"--json", "-D", "x=1", "-e", "x; assert x < 0"}, quiet);
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(folder);
        return status;
    }
}
