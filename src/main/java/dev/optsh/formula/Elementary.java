package dev.optsh.formula;

import dev.optsh.linalg.Kernels;

/** The functions of one number that are smooth wherever they are defined. */
public enum Elementary {
    SQRT,
    EXP,
    LOG,
    SIN,
    COS,
    /** log(1 + exp(x)), which written that way overflows, and is convex by no rule of composition. */
    SOFTPLUS,
    /** 1/(1 + exp(−x)), the slope of softplus. */
    SIGMOID,
    /** The slope of the sigmoid. */
    BELL;

    public double at(double x) {
        return switch (this) {
            case SQRT -> Math.sqrt(x);
            case EXP -> Math.exp(x);
            case LOG -> Math.log(x);
            case SIN -> Math.sin(x);
            case COS -> Math.cos(x);
            case SOFTPLUS -> softplus(x);
            case SIGMOID -> sigmoid(x);
            case BELL -> bell(x);
        };
    }

    public static double softplus(double x) {
        return Math.max(0, x) + Kernels.log1p(Math.exp(-Math.abs(x)));
    }

    public static double sigmoid(double x) {
        return 1 / (1 + Math.exp(-x));
    }

    public static double bell(double x) {
        double e = Math.exp(-Math.abs(x));
        return e / ((1 + e) * (1 + e));
    }
}
