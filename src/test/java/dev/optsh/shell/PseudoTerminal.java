package dev.optsh.shell;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.fail;

import dev.optsh.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/** The shell as a process of this JDK, on a pseudo-terminal that util-linux's {@code script} provides. */
final class PseudoTerminal implements AutoCloseable {
    static final String CTRL_C = "\003";
    static final String CTRL_D = "\004";
    static final String CTRL_R = "\022";
    static final String UP = "\033OA";

    /** JLine turns this mode on when it is ready for keys. */
    private static final String READY = "\033[?2004h";

    private static final Pattern ESCAPE = Pattern.compile("\033(\\[[0-9;?]*[a-zA-Z]|[=>])");
    private static final long PATIENCE_SECONDS = 60;

    private final Process process;
    private final Path screen;

    /** How much of the output has been waited for. */
    private int seen;

    /** Starts in a folder, which is also the home of its history. */
    PseudoTerminal(Path folder) throws IOException {
        screen = Files.createTempFile(folder, "screen", ".txt");
        // A build that runs in the background hands down an ignored Ctrl-C, which the JVM would respect.
        String java = "stty rows 50 cols 120; exec env --default-signal=INT \"$JAVA\""
                + " --enable-native-access=ALL-UNNAMED -XX:TieredStopAtLevel=1";
        ProcessBuilder builder = new ProcessBuilder("script", "-qefc", java + " " + Main.class.getName(), "/dev/null");
        builder.environment()
                .put(
                        "JAVA",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString());
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        builder.environment().put("XDG_STATE_HOME", folder.toString());
        builder.environment().put("SHELL", "/bin/sh");
        builder.environment().put("TERM", "xterm");
        process = builder.directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(screen.toFile())
                .start();
    }

    void press(String keys) throws IOException {
        process.getOutputStream().write(keys.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    /** Waits until the text is shown, and returns what has been shown since the last wait, without escape codes. */
    String await(String text) throws IOException, InterruptedException {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            String all = new String(Files.readAllBytes(screen), UTF_8).replace(READY, "\0");
            String plain = ESCAPE.matcher(all).replaceAll("").replace("\r", "");
            int at = plain.indexOf(text, seen);
            if (at >= 0) {
                String fresh = plain.substring(seen, at + text.length());
                seen = at + text.length();
                return fresh;
            }
            if (System.nanoTime() > deadline) {
                return fail("The shell never showed \"%s\":%n%s", text, plain);
            }
            Thread.sleep(5);
        }
    }

    /** Waits for the next prompt, and returns what came before it. */
    String prompt() throws IOException, InterruptedException {
        return await("\0");
    }

    /** Types at a prompt, presses Enter, and returns what is shown up to the next prompt. */
    String enter(String keys) throws IOException, InterruptedException {
        press(keys + "\r");
        return prompt();
    }

    /** Pastes as a terminal does that marks its pastes. */
    String paste(String text) throws IOException, InterruptedException {
        return enter("\033[200~" + text.replace('\n', '\r') + "\033[201~");
    }

    int exitStatus() throws InterruptedException {
        process.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS);
        return process.exitValue();
    }

    @Override
    public void close() {
        process.descendants().forEach(ProcessHandle::destroyForcibly);
        process.destroyForcibly();
    }
}
