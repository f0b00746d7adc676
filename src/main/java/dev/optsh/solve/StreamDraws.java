package dev.optsh.solve;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.data.StreamExamples;
import java.util.ArrayDeque;
import java.util.Queue;

/** A stream's rows, in its own order. */
final class StreamDraws implements Draws {
    private final StreamExamples.Reader reader;
    private final MemoryExamples head;
    private final Queue<Chunk> waiting = new ArrayDeque<>();
    private int row;
    private long buffered;
    private int width;

    StreamDraws(StreamExamples.Reader reader, MemoryExamples head) {
        this.reader = reader;
        this.head = head;
        this.width = head.columns();
    }

    /** Reads on until a batch is at hand, and returns how many are: 0 at the end of the stream. */
    long batches(int size) {
        while (buffered < size) {
            Chunk read = reader.next();
            if (read == null) {
                break;
            }
            waiting.add(read);
            buffered += read.rows();
            width = read.x().columns();
        }
        return buffered / size;
    }

    /** The width of the widest row at hand. */
    int width() {
        return width;
    }

    @Override
    public void draw(Window window, int count) {
        for (int k = 0; k < count; k++) {
            window.chunks[k] = waiting.element();
            window.rows[k] = row++;
            if (row == window.chunks[k].rows()) {
                waiting.remove();
                row = 0;
            }
        }
        window.size = count;
        buffered -= count;
    }

    /** The mean weight of the first rows, as that of all is not known. */
    @Override
    public double unitWeight() {
        return head.totalWeight() > 0 ? head.totalWeight() / (double) head.rows() : 1;
    }
}
