package dev.optsh.view.plot;

import dev.optsh.linalg.Numbers;
import dev.optsh.linalg.OptshException;
import dev.optsh.view.Text;
import java.awt.AWTError;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.knowm.xchart.ChartEncoder;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.AxesChartStyler;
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
    private static final int TITLE_POINTS = 32;
    private static final int LEGEND_POINTS = 22;
    private static final int DASH = 13;
    private static final Color INK = new Color(0x222222);

    /** More marks than this run together. */
    private static final int MOST_MARKS = 150;

    private ImagePlot() {}

    public static byte[] of(Figure figure, Format format) {
        Figure settled = figure.settled();
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            if (format == Format.SVG) {
                ChartEncoder.saveChart(chart(settled), bytes, "svg");
            } else {
                ImageIO.write(painted(chart(settled)), "png", new MemoryCacheImageOutputStream(bytes));
            }
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (LinkageError | InternalError | AWTError e) {
            throw new OptshException(
                    "Java cannot draw here: " + e,
                    "Install fontconfig and a font, such as DejaVu, and run Java with -Djava.awt.headless=true; or leave out to=.");
        }
    }

    /** XChart's own encoder snaps each point of a line to a pixel, which makes curves ragged. */
    private static BufferedImage painted(XYChart chart) {
        BufferedImage image = new BufferedImage(chart.getWidth(), chart.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        chart.paint(graphics, chart.getWidth(), chart.getHeight());
        graphics.dispose();
        return image;
    }

    private static XYChart chart(Figure figure) {
        int width = figure.square() ? HEIGHT - 40 + legendWidth(figure) : WIDTH;
        XYChart chart = new XYChart(width, HEIGHT);
        // The title is centred over the plot, and shrinks to fit there.
        int room = width - legendWidth(figure) - 60;
        chart.setTitle(Text.shortened(Text.safe(figure.title()), room / 10));
        chart.getStyler().setChartTitleFont(font((int)
                Math.min(TITLE_POINTS, TITLE_POINTS * room / (1 + width(chart.getTitle(), TITLE_POINTS)))));
        chart.setXAxisTitle(Text.safe(figure.x().label()));
        chart.setYAxisTitle(Text.safe(figure.y().label()));
        style(chart.getStyler(), figure);
        // XChart puts its ticks at evenly spaced data, and not at round numbers: these unseen points are uneven.
        double[] xs = figure.x().grid(1000);
        double[] ys = figure.y().grid(1000);
        chart.addSeries("uneven", flat(figure.x(), new double[] {xs[1], xs[618]}), flat(figure.y(), new double[] {
                    ys[1], ys[618]
                }))
                .setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter)
                .setMarker(SeriesMarkers.NONE)
                .setShowInLegend(false);
        for (Series series : figure.series()) {
            add(chart, figure, series);
        }
        return chart;
    }

    private static void style(XYStyler style, Figure figure) {
        Axis x = figure.x();
        Axis y = figure.y();
        style.setLocale(Locale.ROOT)
                .setChartBackgroundColor(Color.WHITE)
                .setChartFontColor(INK)
                .setChartPadding(24)
                .setChartTitlePadding(12)
                .setPlotBorderColor(Color.GRAY)
                .setPlotContentSize(figure.square() ? 1 : 0.95)
                .setMarkerSize(11)
                .setLegendVisible(
                        figure.series().stream().anyMatch(s -> !s.name().isEmpty()))
                .setLegendPosition(Styler.LegendPosition.OutsideE)
                .setLegendFont(font(LEGEND_POINTS))
                .setLegendSeriesLineLength(48)
                .setLegendBorderColor(Color.WHITE);
        style.setAxisTitleFont(font(28))
                .setAxisTickLabelsFont(font(24))
                .setAxisTickLabelsColor(INK)
                .setAxisTicksLineVisible(false)
                .setPlotTicksMarksVisible(false)
                .setPlotGridLinesVisible(!figure.square())
                .setPlotGridLinesColor(new Color(0xE6E6E6))
                .setPlotGridLinesStroke(new BasicStroke(1))
                .setXAxisTickMarkSpacingHint(spacing(x, WIDTH - 200 - legendWidth(figure), 150))
                .setYAxisTickMarkSpacingHint(spacing(y, HEIGHT - 180, figure.square() ? 150 : 90))
                .setAxisTitlePadding(18)
                .setAxisTickMarkLength(8)
                .setAxisTickMarksColor(Color.WHITE)
                .setYAxisLabelAlignment(AxesChartStyler.TextAlignment.Right)
                .setXAxisMin(x.flat(x.low()))
                .setXAxisMax(x.flat(x.high()))
                .setYAxisMin(y.flat(y.low()))
                .setYAxisMax(y.flat(y.high()))
                .setXAxisTickLabelsFormattingFunction(at -> tick(x, at))
                .setYAxisTickLabelsFormattingFunction(at -> tick(y, at));
    }

    /** XChart's log axes mark every decade however many there are, and nothing within one, so it gets the logarithms. */
    private static String tick(Axis axis, double at) {
        if (!axis.log()) {
            return Axis.spell(Math.abs(at) < 1e-12 * (axis.high() - axis.low()) ? 0 : at);
        }
        double span = axis.flat(axis.high()) - axis.flat(axis.low());
        return Numbers.rounded(Math.pow(10, at), 2 + (int) Math.max(0, 1 - Math.log10(span)));
    }

    /** How far apart ticks should be: on a log axis of some decades, a decade or more. */
    private static int spacing(Axis axis, int length, int least) {
        double decades = axis.flat(axis.high()) - axis.flat(axis.low());
        return axis.spansDecades() ? (int) Math.max(least, 0.85 * length / decades) : least;
    }

    private static Font font(int points) {
        return new Font(Font.SANS_SERIF, Font.PLAIN, points);
    }

    private static double width(String text, int points) {
        return font(points)
                .getStringBounds(text, new FontRenderContext(null, true, false))
                .getWidth();
    }

    private static int legendWidth(Figure figure) {
        return figure.series().stream()
                .filter(series -> !series.name().isEmpty())
                .mapToInt(series -> 90 + (int) width(legend(series), LEGEND_POINTS))
                .max()
                .orElse(0);
    }

    private static String legend(Series series) {
        return series.name().isEmpty() ? "series" : Text.shortened(Text.safe(series.name()), 40);
    }

    /** Positions on the page's scale. Java2D takes long over a line that leaves the page by far, so such ends are drawn in. */
    private static double[] flat(Axis axis, double[] values) {
        double low = axis.flat(axis.low());
        double span = axis.flat(axis.high()) - low;
        return Arrays.stream(values)
                .map(value -> Math.max(low - 100 * span, Math.min(low + 100 * span, axis.flat(value))))
                .toArray();
    }

    /** XChart starts its dashes afresh at each point, so a dashed curve is cut into pieces of one dash and one gap. */
    private static double[][] inDashes(double[] x, double[] y, double xPixel, double yPixel) {
        DoubleStream.Builder xs = DoubleStream.builder();
        DoubleStream.Builder ys = DoubleStream.builder();
        double next = 0;
        for (int i = 1; i < x.length; i++) {
            double length = Math.hypot((x[i] - x[i - 1]) / xPixel, (y[i] - y[i - 1]) / yPixel);
            for (; next < length; next += 2 * DASH) {
                xs.add(x[i - 1] + next / length * (x[i] - x[i - 1]));
                ys.add(y[i - 1] + next / length * (y[i] - y[i - 1]));
            }
            next = Double.isNaN(length) ? 0 : next - length;
            if (Double.isNaN(length) || i + 1 == x.length) {
                xs.add(Double.isNaN(length) ? Double.NaN : x[i]);
                ys.add(Double.isNaN(length) ? Double.NaN : y[i]);
            }
        }
        return new double[][] {xs.build().toArray(), ys.build().toArray()};
    }

    private static void add(XYChart chart, Figure figure, Series series) {
        // XChart keys its series by name; trailing spaces tell equal names apart unseen.
        String name = legend(series);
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
        double[][] points = {flat(figure.x(), series.x()), flat(figure.y(), series.y())};
        if (series.style() == Series.Style.DASHED && !marked) {
            XYStyler style = chart.getStyler();
            double xPixel =
                    (style.getXAxisMax() - style.getXAxisMin()) / (chart.getWidth() - legendWidth(figure) - 150);
            points = inDashes(
                    points[0], points[1], xPixel, (style.getYAxisMax() - style.getYAxisMin()) / (HEIGHT - 150));
        }
        XYSeries drawn = chart.addSeries(name, points[0], points[1]);
        drawn.setMarker(marked ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE).setMarkerColor(colour);
        drawn.setLineColor(colour).setLineStyle(stroke(series.style()));
        drawn.setShowInLegend(!series.name().isEmpty());
        if (series.style() == Series.Style.POINTS) {
            drawn.setXYSeriesRenderStyle(XYSeries.XYSeriesRenderStyle.Scatter);
        }
    }

    private static BasicStroke stroke(Series.Style style) {
        return switch (style) {
            case DASHED ->
                new BasicStroke(3, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {DASH, DASH}, 0);
            case THIN -> new BasicStroke(1.5f);
            default -> new BasicStroke(3.5f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
        };
    }
}
