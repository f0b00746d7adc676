package dev.optsh.lang.library;

import dev.optsh.data.Texts;
import dev.optsh.data.file.AtomicFile;
import dev.optsh.data.file.FileNames;
import dev.optsh.lang.Call;
import dev.optsh.lang.Context;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.problem.Loss;
import dev.optsh.view.plot.Axis;
import dev.optsh.view.plot.Figure;
import dev.optsh.view.plot.ImagePlot;
import dev.optsh.view.plot.IteratePlot;
import dev.optsh.view.plot.LossPlot;
import dev.optsh.view.plot.Plottable;
import dev.optsh.view.plot.RunPlot;
import dev.optsh.view.plot.Series;
import dev.optsh.view.plot.TerminalPlot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** One call of {@code plot}. Results, or else the first thing that has a plot of its own, set the axes for the rest. */
final class Plot {
    private enum Kind {
        LINE,
        POINTS,
        PATH
    }

    private enum Log {
        NONE,
        X,
        Y,
        XY
    }

    private final Call call;
    private final Subjects subjects;
    private final Kind kind;

    private Plot(Call call) {
        List<Operand> given = new ArrayList<>(call.all("items"));
        if (given.size() == 1 && !call.has("items")) {
            given.clear();
        }
        if (call.value("y") instanceof Value.Sequence) {
            given.add(call.get("y"));
        }
        this.call = call;
        this.subjects = Subjects.of(given, call);
        this.kind = Words.choice(call.get("kind"), Kind.class);
    }

    static Entry entry() {
        return Entry.of(Entry.Kind.VIEW, "plot")
                .repeatedOptional("items", Type.ANY)
                .optional("to", Type.STRING)
                .optional("x", Type.STRING, Type.VECTOR)
                .optional("y", Type.STRING, Type.LIST)
                .optional("data", Type.DATASET)
                .optional("kind", Value.of("line"))
                .optional("axes", Type.VECTOR)
                .optional("log", Type.STRING)
                .optional("bounds", Value.of(true))
                .optional("labels", Type.LIST, Type.STRING)
                .optional("dashed", Type.LIST, Type.STRING)
                .optional("title", Type.STRING)
                .optional("xlabel", Type.STRING)
                .optional("ylabel", Type.STRING)
                .optional("xlim", Type.VECTOR)
                .optional("ylim", Type.VECTOR)
                .summary(
                        "Draws in the terminal, or to= an .svg or .png file. Results are drawn as error against steps on log axes, with their "
                                + "bounds dashed; x= may be \"seconds\" or \"epochs\", y= \"objective\", \"distance\", \"gradient\" or a score on data=, and "
                                + "kind=\"path\" draws the iterates on contours. It also draws vectors, lists of [x, y], losses, and what verify, "
                                + "path and crossval return.")
                .example("plot(r)\nplot(hinge, logistic, zero_one)\nplot([k^2 for k in 1..9], x=1..9, log=\"y\")")
                .body(call -> new Plot(call).value());
    }

    private Value value() {
        Context context = call.context();
        if (subjects.operands().isEmpty()) {
            throw call.span().error("there is nothing to plot", "Give results or vectors, as in plot(r).");
        }
        if (call.has("to")) {
            format(call.get("to"));
        }
        Figure figure = dressed(dashed(figure()));
        if (!call.has("to")) {
            return new PlotValue(figure, TerminalPlot.of(figure, context.width(), context.colour()));
        }
        write(figure, call.get("to"), context);
        return Value.none();
    }

    static void write(Figure figure, Operand path, Context context) {
        Path file = context.resolveForWriting(path.string());
        byte[] image = ImagePlot.of(figure, format(path));
        AtomicFile.write(file, out -> out.write(image));
    }

    private static ImagePlot.Format format(Operand path) {
        String ending = FileNames.formatEnding(path.string());
        if (!ending.equals("svg") && !ending.equals("png")) {
            throw path.error("a plot is saved as SVG or PNG", "End the name in .svg or .png.");
        }
        return ImagePlot.Format.valueOf(ending.toUpperCase(Locale.ROOT));
    }

    private Figure figure() {
        Optional<Figure> base = ofResults();
        List<Series> series = new ArrayList<>(base.map(Figure::series).orElse(List.of()));
        for (int k = 0; k < subjects.operands().size(); k++) {
            Operand item = subjects.operands().get(k);
            String name = subjects.names().get(k);
            int colour = 1 + series.stream().mapToInt(Series::colour).max().orElse(-1);
            if (item.value() instanceof Plottable plottable) {
                Figure own = plottable.figure();
                base = base.or(() -> Optional.of(own));
                own.series()
                        .forEach(curve ->
                                series.add(subjects.operands().size() > 1 ? curve.among(name, colour) : curve));
            } else if (item.value() instanceof Value.Sequence list) {
                series.add(curve(item, list, name, colour, base.isPresent() && !hasLosses()));
            } else if (Subjects.resultOf(item.value()).isEmpty()) {
                Loss loss = loss(item);
                Axis horizontal = LossPlot.axis(loss);
                base = base.or(() -> Optional.of(new Figure(
                        "",
                        hasVectorX() ? Axis.linear(horizontal.label()) : horizontal,
                        Axis.linear("loss"),
                        List.of())));
                series.add(LossPlot.of(
                        loss,
                        call.has("labels") ? name : loss.name(),
                        hasVectorX() ? call.vector("x") : LossPlot.grid(loss),
                        colour));
            }
        }
        if (base.isPresent()) {
            return base.get().with(series);
        }
        boolean alone = series.size() == 1 && !call.has("labels");
        return new Figure(
                "",
                Axis.linear(
                        hasVectorX()
                                ? call.get("x").text()
                                : subjects.operands().get(0).value() instanceof Value.Mat ? "" : "index"),
                Axis.linear(alone ? series.get(0).name() : ""),
                alone ? List.of(series.get(0).named("")) : series);
    }

    private Optional<Figure> ofResults() {
        boolean any = !subjects.results().isEmpty();
        boolean namesX = call.value("x") instanceof Value.Str;
        boolean namesY = call.has("y") && !(call.value("y") instanceof Value.Sequence);
        refuseUnless(any && kind != Kind.PATH, namesX, "x", "a curve of results; xlabel= names an axis");
        refuseUnless(any && kind != Kind.PATH, namesY, "y", "a curve of results; ylabel= names an axis");
        refuseUnless(any && kind != Kind.PATH, call.has("data"), "data", "scoring results");
        refuseUnless(any, kind == Kind.PATH, "kind", "results");
        refuseUnless(kind == Kind.PATH, call.has("axes"), "axes", "kind=\"path\"");
        if (!any) {
            return Optional.empty();
        }
        if (kind == Kind.PATH) {
            List<Operand> axes = call.has("axes") ? pair(call.get("axes")).items() : List.of();
            int across = axes.isEmpty() ? 0 : (int) axes.get(0).whole(0, Integer.MAX_VALUE);
            int up = axes.isEmpty() ? 1 : (int) axes.get(1).whole(0, Integer.MAX_VALUE);
            return Optional.of(IteratePlot.of(
                    subjects.results(),
                    subjects.namesOfResults(),
                    across,
                    up,
                    !call.has("to"),
                    call.context().monitor()));
        }
        RunPlot.Measure usual = call.has("data") ? RunPlot.Measure.RISK : RunPlot.Measure.ERROR;
        RunPlot.Measure measure = namesY ? Words.choice(call.get("y"), RunPlot.Measure.class) : usual;
        refuseUnless(measure.isScore(), call.has("data"), "data", "a score, such as y=\"risk\"");
        RunPlot plot = new RunPlot(
                namesX ? Words.choice(call.get("x"), RunPlot.Clock.class) : RunPlot.Clock.STEPS,
                measure,
                call.has("data") ? call.dataset("data") : null,
                call.bool("bounds"));
        if (call.has("data")) {
            subjects.results().forEach(result -> ModelLibrary.noteLeak(result, call.dataset("data"), call));
        }
        return Optional.of(plot.figure(
                subjects.results(), subjects.namesOfResults(), call.context().monitor()));
    }

    private void refuseUnless(boolean meaningful, boolean given, String parameter, String use) {
        if (given && !meaningful) {
            throw call.get(parameter).error("this " + parameter + "= is for " + use, "Leave it out.");
        }
    }

    /** Numbers against x= or their index, or pairs. Beside results they are something to measure by, and dashed. */
    private Series curve(Operand item, Value.Sequence list, String name, int colour, boolean reference) {
        Series.Style style = kind == Kind.POINTS
                ? Series.Style.POINTS
                : reference ? Series.Style.DASHED : list.size() <= 30 ? Series.Style.MARKED : Series.Style.LINE;
        IntStream indices = IntStream.range(0, list.size());
        if (list instanceof Value.Mat pairs) {
            double[] x = indices.mapToDouble(i -> pairs.matrix().get(i, 0)).toArray();
            return new Series(
                    name,
                    x,
                    IntStream.range(0, x.length)
                            .mapToDouble(i -> pairs.matrix().get(i, 1))
                            .toArray(),
                    style,
                    colour);
        }
        double[] x = hasVectorX() ? call.vector("x") : indices.asDoubleStream().toArray();
        if (x.length != list.size()) {
            throw item.error(
                    "there are " + Texts.counted(list.size(), "value") + " here, and " + x.length + " in x=",
                    "Give as many of each.");
        }
        double[] y = list instanceof Value.Vec vector
                ? vector.values()
                : item.items().stream()
                        .mapToDouble(entry -> entry.value() instanceof Value.None ? Double.NaN : entry.number())
                        .toArray();
        return new Series(name, x, y, style, colour);
    }

    private boolean hasVectorX() {
        return call.value("x") instanceof Value.Vec;
    }

    private boolean hasLosses() {
        return subjects.operands().stream()
                .anyMatch(item -> Type.OBJECTIVE.accepts(item.value().type()));
    }

    private static Loss loss(Operand item) {
        if (Type.OBJECTIVE.accepts(item.value().type())
                && item.objective().penalty().isNone()
                && item.objective().term() instanceof Loss loss) {
            return loss;
        }
        throw item.error(
                "plot cannot draw " + item.value().phrase(),
                "Give results, vectors or losses. For a function, write plot([[x, f(x)] for x in xs]).");
    }

    /** The figure with the curves that dashed= names drawn as something to measure by. */
    private Figure dashed(Figure figure) {
        if (!call.has("dashed")) {
            return figure;
        }
        Operand given = call.get("dashed");
        List<String> names = figure.series().stream().map(Series::name).toList();
        List<Series> series = new ArrayList<>(figure.series());
        for (Operand name : given.value() instanceof Value.Str ? List.of(given) : given.items()) {
            int k = names.indexOf(name.string());
            if (k < 0) {
                throw name.error(
                        "no curve is called " + Texts.quoted(name.string()), "Write its name as the legend does.");
            }
            Series solid = series.get(k);
            series.set(k, Series.dashed(solid.name(), solid.x(), solid.y(), solid.colour()));
        }
        return figure.with(series);
    }

    /** The figure with the user's own words, scales and ranges. */
    private Figure dressed(Figure figure) {
        Axis x = figure.x();
        Axis y = figure.y();
        if (call.has("log")) {
            Log log = Words.choice(call.get("log"), Log.class);
            x = x.scaled(log == Log.X || log == Log.XY);
            y = y.scaled(log == Log.Y || log == Log.XY);
        }
        return figure.on(dressed(x, "x"), dressed(y, "y"))
                .titled(call.has("title") ? call.string("title") : figure.title());
    }

    private Axis dressed(Axis axis, String letter) {
        Axis labelled = call.has(letter + "label") ? axis.labelled(call.string(letter + "label")) : axis;
        if (!call.has(letter + "lim")) {
            return labelled;
        }
        Operand limits = pair(call.get(letter + "lim"));
        double[] ends = limits.vector();
        if (!(ends[0] < ends[1] && axis.shows(ends[0]) && axis.shows(ends[1]))) {
            throw limits.error(
                    "this is no range" + (axis.log() ? " for a log axis" : ""),
                    "Give two finite numbers, the lower first, as in [0.001, 10].");
        }
        return labelled.between(ends[0], ends[1]);
    }

    private static Operand pair(Operand operand) {
        if (operand.vector().length != 2) {
            throw operand.error(operand.role() + " needs two numbers", "Write them as [a, b].");
        }
        return operand;
    }
}
