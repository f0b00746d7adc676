// The syntax of optsh. Losses, methods, domains and functions are names, found in the catalogue.
// One token of look-ahead decides almost every choice, which keeps a cold start short. The price is that a few rules
// accept too much (`1 = 2`, `(a, b)`); the tree builder refuses those, with better messages than a parser's.
parser grammar OptshParser;

options { tokenVocab = OptshLexer; }

script: statements EOF;

statements: statement? ((NEWLINE | ';') statement?)*;

block: OPEN_CURLY statements CLOSE_CURLY;

statement
    : 'print' (expression (',' expression)*)?                                       # print
    | 'assert' condition=expression (',' message=expression)?                       # assertion
    | 'for' name (',' name)* 'in' expression block                                  # loop
    | conditional                                                                   # branch
    | kind=('loss' | 'function') name '(' parameters? ')' '=' expression givens?    # definition
    | targets+=expression (',' targets+=expression)* ('=' value=expression)?        # assignOrShow
    ;

conditional: 'if' expression block ('else' (block | conditional))?;

parameters: name (',' name)*;

givens: 'given' given (',' given)*;

given: name ('=' sum)?;

// From the loosest binding to the tightest.
expression: 'minimize' sum clause* | 'explain' expression | disjunction;

disjunction: conjunction ('or' conjunction)*;

conjunction: negation ('and' negation)*;

negation: 'not' negation | comparison;

comparison: range (('<' | '<=' | '>' | '>=' | '==' | '!=') range)*;

range: problem ('..' problem)?;

problem: sum problemPart*;

sum: product (('+' | '-') product)*;

product: signed (('*' | '/' | '@') signed)*;

signed: sign=('-' | '+') signed | atom trailer* ('^' signed)?;

trailer
    : '(' (argument (',' argument?)*)? ')'    # call
    | '[' expression (',' expression)* ']'    # index
    | '.' (name | 'intercept')                # field
    ;

argument: expression ('=' expression)?;

atom
    : literal=(NUMBER | STRING | 'true' | 'false' | 'none')                 # literal
    | name                                                                  # variable
    | '(' (expression (',' expression)*)? ')'                               # brackets
    | '[' (expression (generator | (',' expression?)*))? ']'                # list
    | JAVA javaCode JAVA_CLOSE                                              # java
    ;

generator: 'for' name 'in' expression ('if' expression)?;

javaCode: (JAVA_TEXT | JAVA_OPEN javaCode JAVA_CLOSE)*;

problemPart: ('on' | 'over') sum | 'intercept';

// `auto`, `linesearch`, `all`, `diagonal` and `hessian` arrive as operands.
clause
    : problemPart
    | ('with' | 'step' | 'epochs' | 'batch' | 'noise' | 'precondition' | 'from' | 'seed' | 'observe') sum
    | 'average' ('weighted' | 'suffix' '(' sum ')')?
    | 'last'
    | 'T' '=' sum
    | 'sample' name
    | 'until' stop ('or' stop)*
    ;

stop: name relation=('<' | '<=' | '>' | '>=') sum;

name
    : NAME | 'average' | 'batch' | 'epochs' | 'from' | 'function' | 'given' | 'last' | 'loss' | 'noise' | 'observe'
    | 'precondition' | 'sample' | 'seed' | 'step' | 'T' | 'suffix' | 'until' | 'weighted' | 'with'
    ;
