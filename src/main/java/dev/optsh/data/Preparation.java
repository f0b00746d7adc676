package dev.optsh.data;

import dev.optsh.linalg.OptshException;
import java.io.Serializable;
import java.util.List;

/**
 * The way from a source's own columns to features, and from classes to labels, as it was fitted to some training rows. It
 * is plain data, for a model to keep and a model file to hold.
 */
public record Preparation(Columns columns, List<Transform> transforms, Labels labels) implements Serializable {
    public Preparation {
        transforms = List.copyOf(transforms);
        int d = columns.features();
        for (Transform transform : transforms) {
            if ((transform instanceof Impute impute && impute.means().length != d)
                    || (transform instanceof Standardize scale
                            && (scale.means().length != d || scale.deviations().length != d))) {
                throw new OptshException(
                        transform.name() + " does not hold a number for each of the " + d + " features",
                        "Train and save the model again.");
            }
        }
    }

    public int features() {
        return columns.features();
    }

    /**
     * The other data set's own source columns, prepared in this way, whatever its own transforms were. Rows keep their
     * order and none is dropped. Its labels are matched to these classes only when they are asked for.
     */
    public Dataset apply(Dataset data) {
        return data.preparedBy(this);
    }

    /** Notes on what {@link #apply} ignores in the data set, such as a category that training never saw. */
    public List<String> ignoredIn(Dataset data) {
        return Encoding.ignored(columns, data.source());
    }

    /** Prepares single rows. */
    public RowEncoder rowEncoder() {
        return new RowEncoder(this);
    }

    /** For a model of a LIBSVM stream, which may have grown wider than its first rows. */
    public Preparation withFeatures(int count) {
        return columns instanceof Columns.Numbered numbered
                ? new Preparation(new Columns.Numbered(count, numbered.firstIndex()), transforms, labels)
                : this;
    }

    boolean imputes() {
        return !transforms.isEmpty() && transforms.get(0) instanceof Impute;
    }
}
