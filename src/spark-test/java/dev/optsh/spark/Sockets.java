package dev.optsh.spark;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What Linux says of some processes' own sockets. */
final class Sockets {
    private static final String LISTEN = "0A";

    private Sockets() {}

    /** The addresses that they listen on, in the kernel's hexadecimal. */
    static List<String> listening(List<ProcessHandle> processes) throws IOException {
        assumeTrue(Files.exists(Path.of("/proc/net/tcp")));
        Set<String> open = new HashSet<>();
        for (ProcessHandle process : processes) {
            try (Stream<Path> descriptors = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
                descriptors.map(Sockets::target).forEach(open::add);
            }
        }
        List<String> addresses = new ArrayList<>();
        for (Path table : List.of(Path.of("/proc/net/tcp"), Path.of("/proc/net/tcp6"))) {
            for (String line : Files.exists(table) ? Files.readAllLines(table) : List.<String>of()) {
                String[] cells = line.strip().split(" +", -1);
                if (cells[3].equals(LISTEN) && open.contains("socket:[" + cells[9] + "]")) {
                    addresses.add(cells[1].substring(0, cells[1].indexOf(':')));
                }
            }
        }
        return addresses;
    }

    private static String target(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (IOException closedMeanwhile) {
            return "";
        }
    }
}
