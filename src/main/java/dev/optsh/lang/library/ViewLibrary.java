package dev.optsh.lang.library;

import dev.optsh.data.Dataset;
import dev.optsh.lang.Call;
import dev.optsh.lang.Entry;
import dev.optsh.lang.Library;
import dev.optsh.lang.Operand;
import dev.optsh.lang.Type;
import dev.optsh.lang.Value;
import dev.optsh.model.Result;
import dev.optsh.view.Comparison;
import java.util.List;

/** Tables and plots. */
public final class ViewLibrary implements Library {
    @Override
    public List<Entry> entries() {
        return List.of(
                Entry.of(Entry.Kind.VIEW, "compare")
                        .repeated("results", Type.RESULT, Type.LIST)
                        .optional("data", Type.DATASET)
                        .optional("labels", Type.LIST)
                        .returns(Type.OTHER)
                        .summary(
                                "A table of results: objective, error against a certified optimum, gap, bound, steps, time and status, and their scores on data= or else on their training rows.")
                        .example("compare(r, minimize r.problem with sgd T=1000)")
                        .body(ViewLibrary::compare),
                Entry.of(Entry.Kind.VIEW, "trace")
                        .required("result", Type.RESULT)
                        .optional("data", Type.DATASET)
                        .returns(Type.OTHER)
                        .summary(
                                "A run at log-spaced steps, as its field .trace gives it; with data=, also the risk of each point on those rows.")
                        .example("trace(r, data).risk")
                        .body(ViewLibrary::trace),
                Plot.entry());
    }

    private static Value compare(Call call) {
        Subjects subjects = Subjects.of(call.all("results"), call);
        List<Result> results = subjects.operands().stream().map(Operand::result).toList();
        if (results.isEmpty()) {
            throw call.span().error("there is nothing to compare", "Give results, as in compare(a, b).");
        }
        Dataset data = call.has("data") ? call.dataset("data") : null;
        if (data != null) {
            results.forEach(result -> ModelLibrary.noteLeak(result, data, call));
        }
        return new TableValue(
                Comparison.of(results, subjects.names(), data, call.context().monitor()));
    }

    private static Value trace(Call call) {
        Result result = call.result("result");
        if (!call.has("data")) {
            return new TraceValue(result);
        }
        ModelLibrary.noteLeak(result, call.dataset("data"), call);
        return new TraceValue(result, call.dataset("data"));
    }
}
