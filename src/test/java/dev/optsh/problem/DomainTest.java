package dev.optsh.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.optsh.linalg.OptshException;
import dev.optsh.linalg.Vectors;
import dev.optsh.testing.Catalogued;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DomainTest {
    private static final int D = 6;
    private static final List<Domain> DOMAINS = Stream.concat(
                    Catalogued.domains().stream(),
                    Stream.of(new Ball(1.5), Box.of(-0.3, 0.8), Box.of(0.2, 0.8), new L1Ball(1.2)))
            .toList();

    private static double[] gaussian(double scale, Random random) {
        return DoubleStream.generate(() -> scale * random.nextGaussian())
                .limit(D)
                .toArray();
    }

    private static boolean contains(Domain domain, double[] w) {
        double slack = 1e-12;
        if (domain instanceof Ball ball) {
            return Vectors.norm(w) <= ball.radius() + slack;
        }
        if (domain instanceof L1Ball ball) {
            return Vectors.norm1(w, D) <= ball.radius() + slack;
        }
        if (domain instanceof Box box) {
            return Arrays.stream(w).allMatch(box.side(0)::contains);
        }
        return Arrays.stream(w).allMatch(x -> x >= 0) && Math.abs(Vectors.sum(w) - 1) <= slack;
    }

    private static double[] inside(Domain domain, double[] near, double scale, Random random) {
        double[] point = Vectors.minus(near, gaussian(scale, random));
        domain.project(point, D);
        return point;
    }

    @Test
    void noPointOfTheDomainBeatsTheProxInItsOwnNorm() {
        Random random = new Random(1);
        for (int round = 0; round < 600; round++) {
            Domain domain = DOMAINS.get(round % DOMAINS.size());
            double[] w = gaussian(2, random);
            double l1 = random.nextBoolean() ? 0 : random.nextDouble();
            boolean euclidean = random.nextBoolean();
            double[] metric = Arrays.stream(gaussian(euclidean ? 0 : 2, random))
                    .map(Math::exp)
                    .toArray();
            double[] prox = w.clone();
            if (euclidean) {
                domain.prox(prox, D, l1);
            } else {
                domain.prox(prox, D, l1, metric);
            }
            ToDoubleFunction<double[]> cost =
                    x -> l1 * Vectors.norm1(x, D) + new Metric.Diagonal(metric).squaredNorm(Vectors.minus(x, w)) / 2;
            assertThat(contains(domain, prox)).as(domain.name()).isTrue();
            for (double scale = 1; scale > 1e-4; scale /= 1.5) {
                assertThat(cost.applyAsDouble(inside(domain, prox, scale, random)))
                        .as(domain.name())
                        .isGreaterThan(cost.applyAsDouble(prox) - 1e-10);
            }
        }
    }

    @Test
    void supportAndSizesBoundEveryPoint() {
        Random random = new Random(2);
        for (int round = 0; round < 600; round++) {
            Domain domain = DOMAINS.get(round % DOMAINS.size());
            double[] v = gaussian(1, random);
            double l1 = random.nextDouble();
            double[] a = inside(domain, new double[D], 30, random);
            double[] b = inside(domain, new double[D], 30, random);
            assertThat(Vectors.dot(v, a) - l1 * Vectors.norm1(a, D))
                    .isLessThanOrEqualTo(domain.support(v, D, l1) + 1e-12);
            assertThat(Vectors.norm(a)).isLessThanOrEqualTo(domain.radius(D) + 1e-12);
            assertThat(Vectors.norm(Vectors.minus(a, b))).isLessThanOrEqualTo(domain.diameter(D) + 1e-12);
            assertThat(Vectors.norm(Vectors.minus(a, v))).isLessThanOrEqualTo(domain.farthest(v, D) + 1e-12);
        }
    }

    @Test
    void aPointFarAwayStillLandsInside() {
        Random random = new Random(3);
        for (Domain domain : DOMAINS) {
            assertThat(contains(domain, inside(domain, new double[D], 1e200, random)))
                    .as(domain.name())
                    .isTrue();
        }
    }

    @Test
    void numbersThatMeanNothingAreRefused() {
        for (double bad : new double[] {Double.NaN, Double.POSITIVE_INFINITY, -1}) {
            assertThatThrownBy(() -> new Ball(bad)).isInstanceOf(OptshException.class);
            assertThatThrownBy(() -> new L1Ball(bad)).isInstanceOf(OptshException.class);
            assertThatThrownBy(() -> Box.of(0, bad)).isInstanceOf(OptshException.class);
            assertThatThrownBy(() -> Penalty.l2(bad)).isInstanceOf(OptshException.class);
            assertThatThrownBy(() -> Penalty.l1(bad)).isInstanceOf(OptshException.class);
            assertThatThrownBy(() -> new Huber(bad)).isInstanceOf(OptshException.class);
            assertThatThrownBy(() -> new Quantile(bad)).isInstanceOf(OptshException.class);
        }
    }
}
