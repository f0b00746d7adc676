package dev.optsh.view;

/** What {@code save} can write as CSV. */
public interface Tabular {
    Table table();
}
