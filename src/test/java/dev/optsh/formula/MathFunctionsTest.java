package dev.optsh.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.optsh.lang.Display;
import dev.optsh.linalg.OptshException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MathFunctionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sqrt([[4, 9]])                                      | [[2, 3]]
            [exp(0), log(1), abs(-2), sin(0), cos(0)]           | [1, 0, 2, 0, 1]
            [floor(-0.5), ceil(0.5)]                            | [-1, 1]
            [max([1, 5, 2]), min(3, 4, 2), max(eye(2))]         | [5, 2, 1]
            max([1, 5], 3)                                      | [3, 5]
            where([1, -1] > 0, [7, 8], 0)                       | [7, 0]
            where(1 < 2, "a", "b")                              | a
            where(1 < 2, 0, [7, 8])                             | [0, 0]
            [sum([]), sum([1, 2] > 1), mean([1, 2])]            | [0, 1, 1.5]
            [norm([3, 4]), norm([3, -4], 1)]                    | [5, 7]
            [argmin([3, 1, 1]), argmax([3, 1, 4])]              | [1, 2]
            [len([1, 2]), len("abc"), len(zeros(4, 2))]         | [2, 3, 4]
            str(0.5) + str([1]) + str(2/3, digits=2)            | 0.5[1]0.67
            diag(diag([1, 2]) + ones(2, 2))                     | [2, 3]
            transpose([[1, 2]])                                 | [[1], [2]]
            solve([[2, 0], [0, 1e-20]], [2, 1e-20])             | [1, 1]
            abs(solve([[1], [1]], [1, 3])[0] - 2) < 1e-15       | true
            norm(eigenvalues([[2, 1], [1, 2]]) - [1, 3]) < 1e-15 | true
            eigenvalues([[3, 1], [0, 2]])                       | [2, 3]
            eigenvalues(zeros(2, 2))                            | [0, 0]
            spectral_norm([[0, -3], [1, 0]])                    | 3
            [is_psd(ones(3, 3)), is_psd([[1, 4], [0, 1]])]      | [true, false]
            is_psd(diag([1, -1e-30]))                           | false
            logspace(-5, 1, 3)                                  | [1e-5, 0.01, 10]
            linspace(0, 1, 3)                                   | [0, 0.5, 1]
            """)
    void gives(String expression, String expected) {
        assertThat(Display.plain(Scripts.run(expression))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sqrt([1, -1])                          | sqrt has no value at -1
            sum([1, "a"])                          | needs a number
            max([])                                | is empty
            max([1, 2], [1, 2, 3])                 | paired with a vector of 2
            solve([[1, 2], [2, 4]], [1, 2])        | no single solution
            solve([[.1, .2], [.3, .6]], [1, 2])    | no single solution
            solve(zeros(2, 2), [1, 2])             | no single solution
            solve(eye(2), [1])                     | has 2 rows
            eigenvalues([[0, 1], [-1, 0]])         | not all real
            is_psd(ones(2, 3))                     | must be square
            eye(1e6)                               | more than
            zeros(-1)                              | cannot be -1
            logspace(1, 1000)                      | exponents
            quadratic(eye(2), [1])                 | a vector of d
            """)
    void refuses(String expression, String reason) {
        assertThatThrownBy(() -> Scripts.run(expression))
                .isInstanceOf(OptshException.class)
                .hasMessageContaining(reason);
    }
}
