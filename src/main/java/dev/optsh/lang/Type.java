package dev.optsh.lang;

/** What kind of value something is, as far as the checker and the catalogue care. */
public enum Type {
    /** Known only when the script runs; as a parameter's type, anything. */
    ANY("a value"),
    NUMBER("a number"),
    BOOLEAN("true or false"),
    STRING("a string"),
    NONE("none"),
    LIST("a list"),
    VECTOR("a vector"),
    MATRIX("a matrix"),
    DATASET("a data set"),
    OBJECTIVE("an objective"),
    PENALTY("a penalty"),
    PROBLEM("a problem"),
    DOMAIN("a domain"),
    METHOD("a method"),
    RESULT("a result"),
    FUNCTION("a function"),
    JAVA("a Java object"),
    /** A {@link Value.Other}: a table, a model, a plot and the like. */
    OTHER("a table, model or plot");

    private final String phrase;

    Type(String phrase) {
        this.phrase = phrase;
    }

    /** The type's name in a sentence, with its article. */
    public String phrase() {
        return phrase;
    }

    /** Whether a value of the given type may stand where this one is wanted. */
    public boolean accepts(Type given) {
        if (this == given || this == ANY || given == ANY) {
            return true;
        }
        return switch (this) {
            case LIST -> given == VECTOR || given == MATRIX;
            case OBJECTIVE -> given == FUNCTION;
            case PROBLEM -> given == OBJECTIVE || given == FUNCTION;
            default -> false;
        };
    }
}
