package dev.optsh.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.optsh.testing.Workbench;
import dev.optsh.view.plot.Figure;
import dev.optsh.view.plot.Series;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlotTest {
    private Workbench bench;

    @BeforeEach
    void open(@TempDir Path folder) {
        bench = new Workbench(folder);
    }

    /** ½w² − w from 0 with step ½: after t steps w = 1 − 2⁻ᵗ, and the error is ½·4⁻ᵗ. */
    private static final String HALVING = "r = minimize quadratic([[1]], [1]) with gd step 0.5 T=10\n";

    private Figure figure(String statements) {
        return bench.optsh.eval(statements, Figure.class);
    }

    @Test
    void aCurveEndsInItsNumberAndCanBeDashed() {
        String plot = bench.run("plot([1, 2], [1, 2], [2, 1], labels=[\"a\", \"b\", \"c\"], dashed=\"c\")");
        assertThat(plot).containsPattern("[⠁-⣿]1 2\n").contains("2 ── b", "3 ╌╌ c");
        bench.refuses("plot([1, 2], labels=\"a\", dashed=[\"b\"])").hasMessageContaining("no curve is called");
    }

    @Test
    void errorsAreDrawnAgainstStepsUnderADashedBound() {
        Figure figure = figure(HALVING + "plot(r)");
        assertThat(figure.x().log() && figure.y().log()).isTrue();
        assertThat(figure.series()).extracting(Series::style).containsExactly(Series.Style.LINE, Series.Style.DASHED);
        Series run = figure.series().get(0);
        for (int t = 1; t <= 10; t++) {
            assertThat(run.x()[t]).isEqualTo(t);
            assertThat(run.y()[t])
                    .isCloseTo(0.5 * Math.pow(4, -t), within(1e-15))
                    .isLessThanOrEqualTo(figure.series().get(1).y()[t]);
        }
        assertThat(figure("plot(r, y=\"distance\", bounds=false)").series())
                .singleElement()
                .satisfies(curve -> assertThat(curve.y()[3]).isEqualTo(0.125));
        assertThat(figure("plot(r, y=\"gradient\")").series().get(0).y()[2]).isEqualTo(0.25);
    }

    @Test
    void errorsOnDataAreMeasuredAgainstASharpOptimum() {
        Figure figure = figure(
                Workbench.WDBC + "p = logistic + l2(0.1) on data\nr = minimize p with gd step 0.25 T=250\nplot(r)");
        double error = bench.number("r.objective - (minimize p until gap < 1e-13).objective");
        double[] y = figure.series().get(0).y();
        assertThat(error).isBetween(1e-12, 1e-7);
        assertThat(y[y.length - 1]).isCloseTo(error, within(0.02 * error));
        assertThat(bench.number("compare(r).error[0]")).isCloseTo(error, within(0.02 * error));
    }

    @Test
    void anUncertifiedOptimumIsNotCalledOne() {
        assertThat(figure("function f(w) = sin(3*w[0]) + w[0]^2\nplot(minimize f with gd step 0.05 from [1] T=20)")
                        .y()
                        .label())
                .contains("least found");
    }

    @Test
    void aDivergedRunLeavesThePlotWithoutFlatteningTheOthers() {
        Figure figure = figure(HALVING + "wild = minimize r.problem with gd step 30 T=1000\nplot(r, wild)");
        assertThat(figure.y().high()).isLessThan(1e5);
        assertThat(bench.run("plot(r, wild)")).contains("wild (diverged)");
        assertThat(bench.run("compare(r, wild).status")).contains("diverged");
    }

    @Test
    void resultsWithoutVariablesAreNamedByWhatDiffers() {
        bench.run("q = quadratic([[1]], [1])");
        assertThat(bench.run("print compare([minimize q with gd step s T=3 for s in [0.5, 1]]).name"))
                .contains("s = 0.5", "s = 1");
        assertThat(bench.run("print compare(minimize q with gd step 1 T=3, minimize q with nesterov step 1 T=3).name"))
                .isEqualTo("[\"gd\", \"nesterov\"]");
    }

    @Test
    void contoursAreLevelAndADomainIsOutlined() {
        Figure figure = figure(
                "plot(minimize quadratic(eye(2), [3, 0]) over ball(1) with gd step 0.1 from [0, 1] T=30, kind=\"path\")");
        Series contours = figure.series().get(0);
        long levels = IntStream.range(0, contours.x().length)
                .mapToDouble(i -> Math.hypot(contours.x()[i] - 3, contours.y()[i]))
                .filter(Double::isFinite)
                .mapToLong(radius -> Math.round(radius * 100))
                .distinct()
                .count();
        assertThat(levels).isBetween(4L, 8L);
        Series edge = figure.series().get(1);
        assertThat(IntStream.range(0, edge.x().length).mapToDouble(i -> Math.hypot(edge.x()[i], edge.y()[i])))
                .isNotEmpty()
                .allSatisfy(radius -> assertThat(radius).isCloseTo(1, within(1e-9)));
        assertThat(figure.series().get(2).y()[0]).isEqualTo(1);
    }

    @Test
    void aTerminalPlotPutsPointsWhereTheyBelong() {
        List<String> lines = bench.run(
                        "plot([1, 100, 10], x=[0, 1, 2], kind=\"points\", log=\"y\", title=\"T\", xlabel=\"X\", ylabel=\"Y\")")
                .lines()
                .toList();
        assertThat(lines).allMatch(line -> line.length() <= 80).startsWith("T", "", " Y");
        assertThat(lines.stream().filter(line -> line.contains("•")).map(line -> line.replaceAll(" +", " ")))
                .containsExactly(" 100 ┤ •", " 10 ┤ •", " 1 ┤•");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[5]",
                "[2, 2, 2]",
                "[1e308, -1e308, 1]",
                "[1e-320, 2e-320]",
                "[1, none, 3]",
                "[1, 1 + 1e-15]",
                "[0, 1, -1], log=\"xy\"",
                "[1e-200, 1e200], log=\"y\"",
                "sin(1..100000)",
                "hinge, zero_one",
                "[1, 1e200], ylim=[0, 2]"
            })
    void awkwardValuesAreDrawn(String items) {
        assertThat(bench.run("p = plot(" + items + ")\nsave(p, \"p.svg\")\np")).contains("└");
        assertThat(bench.read("p.svg")).hasSizeBetween(1000, 3_000_000).doesNotContain("NaN");
    }

    @Test
    void imagesAreValidAndTextStaysText() throws Exception {
        bench.optsh.set("nasty", "<script>&\u001B[2J\u0000");
        String terminal = bench.run(HALVING
                + "p = plot(r, title=nasty, labels=[nasty], xlabel=nasty)\nsave(p, \"p.svg\")\nsave(p, \"p.png\")\np");
        assertThat(terminal).contains("<script>").doesNotContain("\u001B");
        DocumentBuilderFactory xml = DocumentBuilderFactory.newInstance();
        xml.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
        assertThat(xml.newDocumentBuilder()
                        .parse(bench.file("p.svg").toFile())
                        .getElementsByTagName("script")
                        .getLength())
                .isZero();
        BufferedImage image = ImageIO.read(bench.file("p.png").toFile());
        assertThat(image.getRGB(0, 0, 1600, 900, null, 0, 1600)).contains(0xFF0072B2);
    }

    @Test
    void noLocaleChangesOutputModelOrPlot() {
        String script = Workbench.WDBC + """
                r = minimize logistic + l2(0.01) with sgd step 0.125 T=2000
                r
                save(r, "m.json")
                load("m.json")
                crossval(r, score="RISK", folds=2)
                plot(r, y="RISK")
                plot(r, y="RISK", to="P.SVG")
                """;
        Locale usual = Locale.getDefault();
        List<String> outputs = new ArrayList<>();
        try {
            for (Locale locale : List.of(Locale.US, Locale.GERMANY, Locale.forLanguageTag("tr-TR"))) {
                Locale.setDefault(locale);
                outputs.add(bench.run(script).replaceAll("[0-9.]+ m?s\\b", "")
                        + bench.read("m.json")
                        + bench.read("P.SVG").replaceAll("clip-?\\d+", ""));
            }
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(outputs).containsOnly(outputs.get(0));
    }

    @Test
    void mistakesAreNamed() {
        bench.run(HALVING);
        bench.refuses("plot()").hasMessageContaining("nothing to plot");
        bench.refuses("plot(r, to=\"p.pdf\")").hasMessageContaining(".svg or .png");
        bench.refuses("plot(r, y=\"loss\")").hasMessageContaining("\"objective\"");
        bench.refuses("plot([1, 2], x=[1])").hasMessageContaining("as many");
        bench.refuses("plot([-1, 0], log=\"y\")").hasMessageContaining("log axis");
        bench.refuses("plot([1, 2], kind=\"path\")").hasMessageContaining("results");
        bench.refuses("plot(r, ylim=[0, 1])").hasMessageContaining("log axis");
    }
}
