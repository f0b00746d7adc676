package dev.optsh.solve.dual;

/** Primal and dual variables that an interior-point method keeps inside a cone, and the direction that they take. */
interface Cone {
    /** How many products {@link #product} adds up. */
    int degree();

    /** ⟨primal, dual⟩ after steps of these lengths. */
    double product(double primalStep, double dualStep);

    /** Makes each product aim at μ, allowing for the second-order effect of the direction found last. */
    void aim(double mu);

    double longestPrimalStep();

    double longestDualStep();

    /** Takes the steps, and forgets the direction. */
    void move(double primalStep, double dualStep);
}
