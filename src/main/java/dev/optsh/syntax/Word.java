package dev.optsh.syntax;

/** A token, for highlighting and completion: the characters from {@code start} up to {@code end}. */
public record Word(Kind kind, String text, int start, int end) {
    public enum Kind {
        /** A reserved word, or another keyword in a place where it is one. */
        KEYWORD,
        NAME,
        NUMBER,
        /** With or without its closing quote. */
        STRING,
        OPERATOR,
        /** A bracket, comma, dot or semicolon. */
        PUNCTUATION,
        /** A line break that ends a statement. */
        END_OF_STATEMENT,
        COMMENT,
        /** A piece of what stands between the braces of a {@code java} block. */
        JAVA,
        UNKNOWN
    }
}
