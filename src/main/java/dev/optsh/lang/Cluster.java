package dev.optsh.lang;

/** Where the rows are under {@code --spark}. Its entries take the place of {@code load} and {@code save}. */
public interface Cluster extends Library, AutoCloseable {
    /** The service that a build with Spark provides. */
    interface Provider {
        /** It starts nothing until the first {@code load}. */
        Cluster at(String master);
    }

    @Override
    void close();
}
