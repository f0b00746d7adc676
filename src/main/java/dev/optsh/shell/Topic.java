package dev.optsh.shell;

import java.util.List;

/**
 * Help on a word of the grammar; the catalogue has its own for every other name.
 *
 * @param example runs where the catalogue's examples do
 */
record Topic(String word, String usage, String summary, String example) {
    static final List<Topic> CLAUSES = List.of(
            new Topic(
                    "on",
                    "on DATA",
                    "The rows to fit. Without it, the variable `data`.",
                    "minimize logistic + l2(0.1) on data"),
            new Topic("over", "over DOMAIN", "Keeps w in a convex set.", "minimize hinge over ball(10)"),
            new Topic(
                    "intercept",
                    "intercept",
                    "Adds b, which is never penalised or constrained.",
                    "minimize hinge + l2(0.1) intercept"),
            new Topic(
                    "with",
                    "with METHOD",
                    "The method. Without it, `auto` picks the fastest.",
                    "minimize logistic + l2(0.1) with lbfgs"),
            new Topic(
                    "step",
                    "step EXPR | auto | linesearch",
                    "The step at t = 1, 2, … It may use t, T, variables and the problem's constants.",
                    "minimize hinge over ball(10) with sgd step B/(G*sqrt(T)) T=1000"),
            new Topic(
                    "average",
                    "average [weighted | suffix(a)]",
                    "Returns the mean of the iterates: all, weighted by t, or the last share a.",
                    "minimize hinge + l2(0.1) with sgd average suffix(0.5) T=1000"),
            new Topic("last", "last", "Returns the last iterate.", "minimize hinge + l2(0.1) with sgd last T=1000"),
            new Topic("T", "T=N", "Takes N steps.", "minimize logistic with gd T=100"),
            new Topic(
                    "epochs",
                    "epochs N",
                    "Sees N times as many rows as the data has.",
                    "minimize logistic with sgd epochs 5"),
            new Topic(
                    "until",
                    "until gap|grad|bound < e, seconds > s",
                    "Stops when this holds; `or` joins conditions.",
                    "minimize logistic + l2(0.1) until gap < 1e-9 or seconds > 5"),
            new Topic("batch", "batch N | all", "The rows of each step.", "minimize logistic with sgd batch 32"),
            new Topic(
                    "sample",
                    "sample iid | shuffle | cyclic | once",
                    "The order in which rows are drawn.",
                    "minimize logistic with sgd sample shuffle"),
            new Topic(
                    "noise",
                    "noise s",
                    "Adds N(0, s²I) to each gradient.",
                    "minimize logistic with gd noise 0.1 T=100"),
            new Topic(
                    "precondition",
                    "precondition diagonal | hessian | P",
                    "Steps along P⁻¹g, and projects in P's norm.",
                    "minimize logistic + l2(0.1) with gd precondition diagonal T=100"),
            new Topic(
                    "from", "from VECTOR | RESULT", "The start. Without it, 0.", "minimize logistic + l2(0.1) from r"),
            new Topic(
                    "seed", "seed N", "The same seed gives the same bits.", "minimize hinge + l2(0.1) with sgd seed 7"),
            new Topic(
                    "observe",
                    "observe OBSERVER",
                    "Calls Java after every step.",
                    "minimize logistic with gd T=3 observe java { (Observer) (t, w) -> System.out.println(w[0]) }"));

    static final List<Topic> STATEMENTS = List.of(
            new Topic(
                    "minimize",
                    "minimize OBJECTIVE CLAUSE…",
                    "Solves a problem. The clauses come in any order, each at most once.",
                    "minimize hinge + l2(0.01) with sgd step 1/(0.01*t) average T=10000"),
            new Topic(
                    "explain",
                    "explain PROBLEM, explain minimize …",
                    "Gives the constants, the step and the guarantee, and runs nothing.",
                    "explain minimize hinge over ball(10) with sgd T=1000"),
            new Topic(
                    "loss",
                    "loss NAME(p, y) = EXPR [given …]",
                    "Defines a loss of the prediction p and the label y.",
                    "loss exponential(p, y) = exp(-y*p) given classification"),
            new Topic(
                    "function",
                    "function NAME(w) = EXPR [given …]",
                    "Defines a function. One of a single vector can be minimised.",
                    "function f(w) = (w[0] - 1)^2 + w[1]^2\nminimize f from [0, 1]"),
            new Topic(
                    "given",
                    "given FACT, …",
                    "Declares what cannot be derived of a loss or function.",
                    "function f(w) = w[0]^2 + 3*sin(w[0])^2 given beta=8, pl=1/32, optimum=0"),
            new Topic("print", "print a, b", "Writes values in full on one line.", "print r.objective, r.gap"),
            new Topic(
                    "assert",
                    "assert CONDITION",
                    "Fails, showing both sides, unless the condition holds.",
                    "assert r.objective > 0"),
            new Topic(
                    "for",
                    "for x in LIST { … }, [EXPR for x in LIST]",
                    "Repeats a block, or makes a list.",
                    "for k in 1..3 { print k^2 }"),
            new Topic(
                    "if",
                    "if CONDITION { … } else { … }",
                    "Runs one of two blocks.",
                    "if r.objective < 1 { print \"good\" }"),
            new Topic(
                    "java",
                    "java { … }",
                    "Runs Java among the same variables, and has the value of its last snippet. Java can supply a loss (JavaLoss), a function (JavaFunction), a row's gradient (RowFunction), a step (Schedule), a projection (Domain), an observer (Observer) or a method (CustomMethod).",
                    "mine = java { JavaLoss.of((p, y) -> exp(-y * p), (p, y) -> -y * exp(-y * p)).convex().classification() }\nminimize mine + l2(0.1) with gd step 0.01 T=100"));
}
