package dev.optsh.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.data.Chunk;
import dev.optsh.data.MemoryExamples;
import dev.optsh.linalg.Vectors;
import dev.optsh.testing.RandomRows;
import dev.optsh.testing.RandomRows.Storage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.junit.jupiter.api.Test;

class HessiansTest {
    private final Random random = new Random(2);

    private Instance instance(Term term, int n, int d, Storage storage, boolean intercept) {
        Problem problem =
                Problem.of(term.plus(Penalty.l2(0.01))).on(RandomRows.of(term, n, d, storage, true, 0, random));
        return (intercept ? problem.withIntercept() : problem).instances(null).get(0);
    }

    @Test
    void theHessianIsTheDerivativeOfTheGradient() {
        for (Term term : List.of(new Squared(), new Logistic(), new Poisson(), new Softmax())) {
            for (Storage storage : Storage.values()) {
                for (int d : new int[] {1, 7, 23, 50}) {
                    Instance instance = instance(term, d == 7 ? 700 : 130, d, storage, random.nextBoolean());
                    double[] point = random.doubles(instance.size(), -0.2, 0.2).toArray();
                    DMatrixRMaj v =
                            new DMatrixRMaj(random.doubles(point.length, -1, 1).toArray());
                    double[] expected = new double[point.length];
                    for (double h : new double[] {1e-5, -1e-5}) {
                        double[] moved = point.clone();
                        double[] gradient = new double[point.length];
                        Vectors.axpy(h, v.data, moved);
                        instance.gradient(moved, gradient);
                        Vectors.axpy(1 / (2 * h), gradient, expected);
                    }
                    assertThat(CommonOps_DDRM.mult(Hessians.at(instance, point), v, null).data)
                            .containsExactly(expected, within(1e-6));
                }
            }
        }
    }

    @Test
    void factorsMayHaveEitherSign() {
        for (Storage storage : Storage.values()) {
            Instance instance = instance(new Squared(), 200, 30, storage, false);
            DMatrixRMaj expected = new DMatrixRMaj(30, 30);
            Chunk rows = ((MemoryExamples) instance.rows()).chunkOf(0);
            for (int i = 0; i < 200; i++) {
                DMatrixRMaj x = new DMatrixRMaj(rows.x().row(i));
                double factor =
                        (rows.y()[i] - 3) * rows.weight(i) / instance.rows().totalWeight();
                CommonOps_DDRM.multAddTransB(factor, x, x, expected);
            }
            assertThat(Hessians.gram(
                                    instance,
                                    chunk -> Arrays.stream(chunk.y())
                                            .map(y -> y - 3)
                                            .toArray())
                            .data)
                    .containsExactly(expected.data, within(1e-12));
        }
    }

    @Test
    void aSampleOfRowsAndSomeColumnsGiveThatPartOfTheHessian() {
        for (Storage storage : Storage.values()) {
            Instance instance = instance(new Logistic(), 40_000, 8, storage, true);
            double[] point = random.doubles(9, -0.5, 0.5).toArray();
            int[] entries = {1, 2, 6, 8};
            DMatrixRMaj exact = Hessians.select(Hessians.at(instance, point), entries);
            assertThat(Hessians.estimate(instance, point, entries, 1, 0).data)
                    .containsExactly(exact.data, within(1e-13));
            DMatrixRMaj sampled = Hessians.estimate(instance, point, entries, 0.2, 0);
            assertThat(NormOps_DDRM.normF(CommonOps_DDRM.subtract(sampled, exact, null)) / NormOps_DDRM.normF(exact))
                    .isStrictlyBetween(1e-6, 0.08);
        }
    }
}
