package example;

import static dev.optsh.junit.ResultAssert.assertThat;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.optsh.Optsh;
import dev.optsh.junit.ScriptTests;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class ExamsTest {
    private final Optsh optsh = Optsh.create().set("data", Exams.history());

    @Test
    void theFitIsOptimal() {
        assertThat(Exams.fit()).isConverged().isWithin(1e-6);
    }

    @Test
    void theModelTakesRawHours() {
        assertEquals("pass", Exams.fit().model().predict(7, 8).label());
        assertEquals("fail", Exams.fit().model().predict(1, 4).label());
    }

    @Test
    void textGivesTheSameWeights() {
        assertArrayEquals(
                Exams.fit().w(), optsh.minimize("logistic + l2(0.1) intercept").w());
    }

    @Test
    void descentKeepsItsPromise() {
        assertThat(optsh.minimize("logistic + l2(0.1) with gd T=20")).isWithinItsBound();
    }

    @Test
    void theVectorKernelsAreOn() {
        assertTrue(Optsh.kernels().startsWith("vector"), Optsh.kernels());
    }

    @TestFactory
    Stream<DynamicTest> scripts() {
        return ScriptTests.in("src/test/opt");
    }
}
