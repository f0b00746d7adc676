package dev.optsh.linalg;

/** How much of a row to add to a sum, given the row's product with a vector. */
@FunctionalInterface
public interface RowFactor {
    double of(int row, double product);
}
