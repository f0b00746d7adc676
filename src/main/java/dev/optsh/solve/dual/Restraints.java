package dev.optsh.solve.dual;

import dev.optsh.linalg.Vectors;
import dev.optsh.problem.Ball;
import dev.optsh.problem.Box;
import dev.optsh.problem.Domain;
import dev.optsh.problem.Instance;
import dev.optsh.problem.Interval;
import dev.optsh.problem.L1Ball;
import dev.optsh.problem.Simplex;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** l1 and the domain as barriers, on some of an instance's columns. */
@SuppressWarnings("ArrayRecordComponent")
record Restraints(Instance instance, int[] columns, double[] pulls, double lossAtZero) {
    /** A wall this many times steeper than all other forces on a weight holds it exactly. */
    private static final double STEEP = 2;

    static boolean exist(Domain domain) {
        return domain instanceof Box || domain instanceof Ball || domain instanceof L1Ball || domain instanceof Simplex;
    }

    /** Barriers that start at the point, whose weights are 0 unless the domain is a box or the simplex. */
    List<Barrier> barriers(double[] point, double mu) {
        int d = columns.length;
        List<Barrier> barriers = new ArrayList<>();
        List<Kinks> kinks = new ArrayList<>();
        double l1 = instance.penalty().l1();
        if (l1 > 0) {
            kinks.add(new Kinks(new LinearMap.Weights(d), new double[d], filled(-l1), filled(l1)));
        }
        Domain domain = instance.domain();
        if (domain instanceof Box box) {
            addWalls(box, kinks);
        } else if (domain instanceof Simplex) {
            // The sum's multiplier is the least partial derivative, and by convexity no less than −lossAtZero.
            double steep = steepness(Arrays.stream(pulls).min().orElseThrow() + lossAtZero, 1);
            double[] walls = Arrays.stream(pulls)
                    .map(pull -> -steepness(pull, 1) - steep)
                    .toArray();
            kinks.add(Kinks.single(filled(1), 1, -steep, steep));
            kinks.add(new Kinks(new LinearMap.Weights(d), new double[d], walls, new double[d]));
        } else if (domain.radius(d) == 0) {
            addWalls(Box.of(0, 0), kinks);
        } else {
            double radius = domain.radius(d);
            barriers.add(domain instanceof Ball ? new BallBarrier(d, radius, mu) : new L1BallBarrier(d, radius, mu));
        }
        for (Kinks part : kinks) {
            barriers.add(new KinkBarrier(part, point, mu));
        }
        return barriers;
    }

    private void addWalls(Box box, List<Kinks> kinks) {
        int d = columns.length;
        Kinks lower = new Kinks(new LinearMap.Weights(d), new double[d], new double[d], new double[d]);
        Kinks upper = new Kinks(new LinearMap.Weights(d), new double[d], new double[d], new double[d]);
        for (int j = 0; j < d; j++) {
            Interval side = box.side(columns[j]);
            lower.at()[j] = side.low();
            lower.low()[j] = -steepness(pulls[j], Math.max(0, side.low()));
            upper.at()[j] = side.high();
            upper.high()[j] = steepness(pulls[j], Math.max(0, -side.high()));
        }
        for (Kinks wall : List.of(lower, upper)) {
            if (Vectors.isFinite(wall.at())) {
                kinks.add(wall);
            }
        }
    }

    /** Outweighs the loss's pull on a weight, and the penalties' pull toward 0 from this far away. */
    private double steepness(double pull, double distance) {
        double force = pull + instance.penalty().l1() + instance.penalty().l2() * distance;
        return force > 0 ? STEEP * force : 1;
    }

    private double[] filled(double value) {
        double[] array = new double[columns.length];
        Arrays.fill(array, value);
        return array;
    }
}
