package dev.optsh.data.file;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** Seeded damage to a file: bytes changed, added, repeated and lost. */
final class Damage {
    private Damage() {}

    static byte[] of(byte[] clean, String likelyBytes, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Byte> bytes = new ArrayList<>();
        for (byte b : clean) {
            bytes.add(b);
        }
        for (int edits = random.nextInt(1, 5); edits > 0 && !bytes.isEmpty(); edits--) {
            int at = random.nextInt(bytes.size());
            int end = random.nextInt(at, bytes.size() + 1);
            byte b = (byte)
                    (random.nextInt(8) == 0
                            ? random.nextInt(256)
                            : likelyBytes.charAt(random.nextInt(likelyBytes.length())));
            switch (random.nextInt(8)) {
                case 0, 1, 2 -> bytes.set(at, b);
                case 3, 4 -> bytes.add(at, b);
                case 5 -> bytes.remove(at);
                case 6 -> bytes.addAll(at, List.copyOf(bytes.subList(at, end)));
                default -> bytes.subList(at, end).clear();
            }
        }
        byte[] damaged = new byte[bytes.size()];
        for (int k = 0; k < damaged.length; k++) {
            damaged[k] = bytes.get(k);
        }
        return damaged;
    }
}
