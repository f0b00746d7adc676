package dev.optsh.view.plot;

import dev.optsh.linalg.OptshException;
import dev.optsh.view.Text;
import java.awt.AWTError;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.stream.IntStream;
import org.knowm.xchart.ChartEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.Styler;
import org.knowm.xchart.style.XYStyler;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Draws a figure as SVG or PNG, in the shape of a slide and with type that a hall can read. */
public final class ImagePlot {
    public enum Format {
        SVG,
        PNG
    }

    private static final int WIDTH = 1600;
    private static final int HEIGHT = 900;
    private static final Color INK = new Color(0x222222);

    /** More marks than this run together. */
    private static final int MOST_MARKS = 150;

    private ImagePlot() {}

    public static byte[] of(Figure figure, Format format) {
        Figure settled = figure.settled();
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            ChartEncoder.saveChart(chart(settled), bytes, format.name().toLowerCase(Locale.ROOT));
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (LinkageError | InternalError | AWTError e) {
            throw new OptshException(
                    "Java cannot draw here: " + e,
                    "Install fontconfig and a font, such as DejaVu, and run Java with -Djava.awt.headless=true; or leave out to=.");
        }
    }

    private static XYChart chart(Figure figure) {
        XYChart chart = new XYChart(figure.square() ? WIDTH * 13 / 16 : WIDTH, HEIGHT);
        chart.setTitle(Text.shortened(Text.safe(figure.title()), figure.square() ? 68 : 84));
        chart.setXAxisTitle(Text.safe(figure.x().label()));
        chart.setYAxisTitle(Text.safe(figure.y().label()));
        style(chart.getStyler(), figure);
        for (Series series : figure.series()) {
            add(chart, series);
        }
        return chart;
    }

    private static void style(XYStyler style, Figure figure) {
        style.setLocale(Locale.ROOT)
                .setChartBackgroundColor(Color.WHITE)
                .setChartFontColor(INK)
                .setChartPadding(24)
                .setChartTitleFont(new Font(Font.SANS_SERIF, Font.PLAIN, 32))
                .setChartTitlePadding(12)
                .setPlotBorderColor(Color.GRAY)
                .setPlotContentSize(figure.square() ? 1 : 0.95)
                .setMarkerSize(11)
                .setLegendVisible(
                        figure.series().stream().anyMatch(s -> !s.name().isEmpty()))
                .setLegendPosition(Styler.LegendPosition.OutsideE)
                .setLegendFont(new Font(Font.SANS_SERIF, Font.PLAIN, 22))
                .setLegendSeriesLineLength(48)
                .setLegendBorderColor(Color.WHITE);
        style.setAxisTitleFont(new Font(Font.SANS_SERIF, Font.PLAIN, 28))
                .setAxisTickLabelsFont(new Font(Font.SANS_SERIF, Font.PLAIN, 24))
                .setAxisTickLabelsColor(INK)
                .setAxisTicksLineVisible(false)
                .setPlotTicksMarksVisible(false)
                .setPlotGridLinesVisible(!figure.square())
                .setPlotGridLinesColor(new Color(0xE6E6E6))
                .setPlotGridLinesStroke(new BasicStroke(1))
                .setXAxisTickMarkSpacingHint(150)
                .setYAxisTickMarkSpacingHint(100)
                .setXAxisLogarithmic(figure.x().log())
                .setYAxisLogarithmic(figure.y().log())
                .setXAxisMin(figure.x().low())
                .setXAxisMax(figure.x().high())
                .setYAxisMin(figure.y().low())
                .setYAxisMax(figure.y().high())
                .setXAxisTickLabelsFormattingFunction(Axis::spell)
                .setYAxisTickLabelsFormattingFunction(Axis::spell);
    }

    private static void add(XYChart chart, Series series) {
        // XChart keys its series by name; trailing spaces tell equal names apart unseen.
        String name = series.name().isEmpty() ? "series" : Text.shortened(Text.safe(series.name()), 44);
        while (chart.getSeries(name) != null) {
            name += " ";
        }
        boolean thin = series.style() == Series.Style.THIN;
        Color colour = new Color(thin && series.colour() == Series.NEUTRAL ? 0xB8B8B8 : Palette.rgb(series.colour()));
        boolean marked = series.style() == Series.Style.POINTS
                || (series.style() == Series.Style.MARKED && series.x().length <= MOST_MARKS)
                || (!thin
                        && IntStream.range(0, series.y().length)
                                .allMatch(i -> Double.isNaN(series.y()[i]) || series.isAlone(i)));
        XYSeries drawn = chart.addSeries(name, series.x(), series.y());
        drawn.setMarker(marked ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE).setMarkerColor(colour);
        drawn.setLineColor(colour).setLineStyle(stroke(series.style()));
        drawn.setShowInLegend(!series.name().isEmpty());
        if (series.style() == Series.Style.POINTS) {
            drawn.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        }
    }

    private static BasicStroke stroke(Series.Style style) {
        return switch (style) {
            case DASHED -> new BasicStroke(3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {14, 9}, 0);
            case THIN -> new BasicStroke(1.5f);
            default -> new BasicStroke(3.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        };
    }
}
