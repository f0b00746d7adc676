package dev.optsh.formula;

import dev.optsh.problem.Givens;
import java.io.Serializable;

/**
 * A loss or function as the user defined it.
 *
 * @param variable what its first parameter is called
 * @param text its body, for people to read
 */
public record Written(String name, String variable, String text, Node formula, Givens givens) implements Serializable {}
