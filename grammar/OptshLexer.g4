// The words of optsh. Every character belongs to some token, so lexing never fails and half-typed text can be coloured.
lexer grammar OptshLexer;

// Reserved words.
AND: 'and';
ASSERT: 'assert';
ELSE: 'else';
EXPLAIN: 'explain';
FALSE: 'false';
FOR: 'for';
IF: 'if';
IN: 'in';
INTERCEPT: 'intercept';
MINIMIZE: 'minimize';
NONE: 'none';
NOT: 'not';
ON: 'on';
OR: 'or';
OVER: 'over';
PRINT: 'print';
TRUE: 'true';

// Keywords only where they can start a clause or a definition, and names elsewhere.
AVERAGE: 'average';
BATCH: 'batch';
EPOCHS: 'epochs';
FROM: 'from';
FUNCTION: 'function';
GIVEN: 'given';
LAST: 'last';
LOSS: 'loss';
NOISE: 'noise';
OBSERVE: 'observe';
PRECONDITION: 'precondition';
SAMPLE: 'sample';
SEED: 'seed';
STEP: 'step';
STEPS: 'T';
SUFFIX: 'suffix';
UNTIL: 'until';
WEIGHTED: 'weighted';
WITH: 'with';

// A line may end after any of these.
PLUS: '+';
MINUS: '-';
TIMES: '*';
DIVIDE: '/';
POWER: '^';
MATMUL: '@';
LESS: '<';
LESS_OR_EQUAL: '<=';
GREATER: '>';
GREATER_OR_EQUAL: '>=';
EQUAL: '==';
NOT_EQUAL: '!=';
RANGE: '..';
ASSIGN: '=';
COMMA: ',';

DOT: '.';
SEMICOLON: ';';
OPEN_ROUND: '(';
CLOSE_ROUND: ')';
OPEN_SQUARE: '[';
CLOSE_SQUARE: ']';
OPEN_CURLY: '{';
CLOSE_CURLY: '}';

JAVA: 'java' [ \t]* '{' -> pushMode(IN_JAVA);

NAME: LETTER (LETTER | [0-9])*;

// The point of `1.` is no part of the number in `1..10`.
NUMBER: (DIGITS ('.' DIGITS | '.' {_input.LA(1) != '.'}?)? | '.' DIGITS) ([eE] [+-]? DIGITS)?;

STRING: '"' (ESCAPE | ~["\\\r\n])* '"' | '\'' (ESCAPE | ~['\\\r\n])* '\'';
OPEN_STRING: '"' (ESCAPE | ~["\\\r\n])* | '\'' (ESCAPE | ~['\\\r\n])*;

// Layout.java decides which of these end a statement.
NEWLINE: '\n';
CONTINUATION: '\\' [ \t\r]* ('\n' | EOF) -> channel(HIDDEN);
COMMENT: '#' ~[\r\n]* -> channel(HIDDEN);
SPACE: [ \t\r\f\u00A0\uFEFF]+ -> skip;
UNKNOWN: .;

// Latin, Greek and Cyrillic letters: all of Unicode's would slow every start.
fragment LETTER: [a-zA-Z_\u00C0-\u00D6\u00D8-\u00F6\u00F8-\u024F\u0386-\u052F];
fragment DIGITS: [0-9]+ ('_' [0-9]+)*;
fragment ESCAPE: '\\' ~[\r\n];

// Only enough Java to find the closing brace.
mode IN_JAVA;

JAVA_OPEN: '{' -> pushMode(IN_JAVA);
JAVA_CLOSE: '}' -> popMode;
JAVA_TEXT
    : '"""' ('\\' . | ~'\\')*? ('"""' | EOF)
    | '"' (ESCAPE | ~["\\\r\n])* '"'
    | '\'' (ESCAPE | ~['\\\r\n])* '\''
    | '/*' .*? ('*/' | EOF)
    | '//' ~[\r\n]*
    | ~[{}"'/]+
    | ["'/]
    ;
