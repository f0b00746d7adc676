package dev.optsh.data;

/** Class weights: every class that has rows comes to weigh the same, and the total weight stays. */
final class Balance {
    private Balance() {}

    static Examples apply(Examples rows, int classes, Examples.LabelMap classOf) {
        double[] factors = rows.sum(classes, (totals, chunk) -> {
            for (int i = 0; i < chunk.rows(); i++) {
                totals[(int) classOf.apply(chunk.y()[i])] += chunk.weight(i);
            }
        });
        int present = Storage.nonZeros(factors, classes);
        for (int k = 0; k < classes; k++) {
            factors[k] = factors[k] == 0 ? 0 : rows.totalWeight() / (present * factors[k]);
        }
        return rows.map(rows.columns(), chunk -> {
            double[] weights = new double[chunk.rows()];
            for (int i = 0; i < weights.length; i++) {
                weights[i] = chunk.weight(i) * factors[(int) classOf.apply(chunk.y()[i])];
            }
            return new Chunk(chunk.x(), chunk.y(), weights, chunk.firstRow());
        });
    }
}
