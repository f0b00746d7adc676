package dev.optsh.model;

/** Guesses the next solution along a path of l1, where each weight moves almost linearly until it meets 0. */
final class Forecast {
    private double[] last = {};
    private double[] beforeLast = {};
    private double lastStrength = Double.NaN;
    private double lastStride = Double.NaN;

    void record(double strength, double[] solution) {
        beforeLast = last;
        last = solution;
        lastStride = strength - lastStrength;
        lastStrength = strength;
    }

    /** It looks no further ahead than it can see behind. */
    double[] at(double strength) {
        double stride = Math.min(1, (strength - lastStrength) / lastStride);
        double[] guess = last.clone();
        for (int j = 0; stride > 0 && j < guess.length; j++) {
            double ahead = last[j] + stride * (last[j] - beforeLast[j]);
            guess[j] = ahead * last[j] > 0 ? ahead : 0;
        }
        return guess;
    }
}
