package dev.optsh.solve.dual;

import java.util.List;
import org.ejml.data.DMatrixRMaj;

/**
 * {@link Kinks} in an interior-point method. Each residual is an excess less a shortfall; the shortfall is paired with
 * the multiplier's room above its low end, and the excess with its room below the high end.
 */
final class KinkBarrier implements Barrier {
    private final Kinks kinks;
    private final Pairs shortfall;
    private final Pairs excess;

    /** How far each multiplier moves when its residual rises by 1. */
    private final double[] response;

    /** What each residual would have to fall by for its multiplier to stand still. */
    private final double[] strain;

    private double[] residuals;

    /** Starts with every product at μ. */
    KinkBarrier(Kinks kinks, double[] point, double mu) {
        this.kinks = kinks;
        int n = kinks.size();
        shortfall = new Pairs(n);
        excess = new Pairs(n);
        response = new double[n];
        strain = new double[n];
        residuals = kinks.residuals(point);
        for (int i = 0; i < n; i++) {
            double range = kinks.high()[i] - kinks.low()[i];
            double pull = Math.abs(residuals[i]) * range / (2 * mu);
            double near = range / (1 + pull + Math.sqrt(1 + pull * pull));
            shortfall.start(i, residuals[i] > 0 ? range - near : near, mu);
            excess.start(i, residuals[i] > 0 ? near : range - near, mu);
        }
    }

    double multiplier(int i) {
        return shortfall.dual[i] < excess.dual[i]
                ? kinks.low()[i] + shortfall.dual[i]
                : kinks.high()[i] - excess.dual[i];
    }

    @Override
    public List<Cone> cones() {
        return List.of(shortfall, excess);
    }

    @Override
    public void addCurvature(double[] point, DMatrixRMaj curvature) {
        residuals = kinks.residuals(point);
        for (int i = 0; i < response.length; i++) {
            response[i] = 1 / (shortfall.give(i) + excess.give(i));
        }
        kinks.rows().addSquares(response, curvature);
    }

    @Override
    public void addForce(double[] force) {
        double[] multipliers = new double[response.length];
        for (int i = 0; i < response.length; i++) {
            strain[i] = residuals[i] - (excess.primal[i] + excess.wish[i]) + (shortfall.primal[i] + shortfall.wish[i]);
            multipliers[i] = multiplier(i) + response[i] * strain[i];
        }
        kinks.rows().addRows(multipliers, force);
    }

    @Override
    public void follow(double[] step) {
        double[] rise = kinks.rows().times(step);
        for (int i = 0; i < rise.length; i++) {
            double change = response[i] * (strain[i] + rise[i]);
            shortfall.change(i, change);
            excess.change(i, -change);
        }
    }
}
