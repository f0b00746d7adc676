package dev.optsh.shell;

/**
 * One way to complete a word.
 *
 * @param text what replaces the word, with the space or bracket that must follow it
 * @param label its name in a list
 * @param hint what it is, or empty
 */
record Suggestion(String text, String label, String hint) {
    static Suggestion of(String text) {
        return of(text, "");
    }

    static Suggestion of(String text, String hint) {
        return new Suggestion(text, text.strip(), hint);
    }
}
