# What lib/fold/stray_text.c, branches.c and unknown_names.c have proven by mending a copy. They give
# the facts `mend`, `token` (the text at fault), `several`, and the fix.
version: 1
folds:
  - first: &extended '^extended character .* is not valid'
    then: *extended
    within: line
    because: one line was pasted with characters that are not ASCII
  - first: &same-character '^extended character (?<character>.+) is not valid'
    then: *same-character
    within: unit
    because: one character stands for another throughout

rules:
  - id: lookalike-character
    match: [{facts: {mend: '^lookalike$'}}, {message: *extended}]
    say:
      - "the character {token} is not ASCII, and means nothing in C++"
      - "{message}: it is not ASCII, but a Unicode look-alike"
    help: ["write the ASCII character that it looks like", "that removes {several} errors that it causes"]
    explain:
      text: >-
        Input methods, word processors and web pages put such characters for commas, brackets, dashes
        and spaces. A copy with the ASCII ones no longer gives these errors.
      args: -ptx main.cu
      wrong: |
        __global__ void shift(float *p，float by) { *p += by; }
      right: |
        __global__ void shift(float *p, float by) { *p += by; }
    examples:
      - code: mend
        facts: {mend: lookalike, token: "U+FF0C", line: '1'}
        expect: "U+FF0C is not ASCII"
      - input: |
          main.cu(1): error: expected a ")"
        matches: false

  - id: specifier-misspelt
    match: {facts: {mend: '^specifier$'}}
    say: "'{token}' is unknown; did you mean '{token|misspelt-specifiers}'?"
    help: ["write it with two underscores on each side", "that removes {several} errors that it causes"]
    explain:
      text: The compiler takes an unknown first word for a declared name, and misreads all that follows.
      args: -ptx main.cu
      wrong: |
        _global_ void clear(float *p) { *p = 0; }
      right: |
        __global__ void clear(float *p) { *p = 0; }
    examples:
      - code: mend
        facts: {mend: specifier, token: _global_}
        expect: "did you mean '__global__'?"
      - input: |
          main.cu(1): error: this declaration has no storage class or type specifier
        matches: false

  - id: header-read-twice
    match: {facts: {twice: .}}
    say: "this header is included twice and has no include guard: {message}"
    help: "begin it with '#pragma once'"
    explain:
      text: "Each #include reads the header again, and its definitions then clash with themselves."
      args: -ptx main.cu
      files:
        cell.h: "struct Cell {};\n"
        guarded.h: "#pragma once\nstruct Cell {};\n"
      wrong: |
        #include "cell.h"
        #include "cell.h"
      right: |
        #include "guarded.h"
        #include "guarded.h"
    examples:
      - input: &defined-twice |
          cell.h(1): error: class "Cell" has already been defined (previous definition at line 1)
        files: {cell.h: "struct Cell {};\n"}
        expect: "cell.h:1: this header is included twice"
      - input: *defined-twice
        files: {cell.h: "struct Cell {}; struct Cell {};\n"}
        matches: false

  - id: stray-line
    match: {facts: {mend: '^stray$'}}
    say: "this line is not C++"
    help: ["remove it, or make it a comment", "that removes {several} errors that it causes"]
    explain:
      text: >-
        A notebook's %%writefile, a Markdown fence or a sentence was saved with the code. The compiler
        then misreads what follows, headers included.
      args: -ptx main.cu
      wrong: |
        %%writefile main.cu
        __global__ void idle() {}
      right: |
        __global__ void idle() {}
    examples:
      - code: mend
        facts: {mend: stray, token: "%%cuda", line: '1'}
        expect: "is not C++"
      - input: |
          main.cu(1): error: expected a declaration
        matches: false

  - id: directive-lacks-hash
    match: {facts: {mend: '^hash$'}}
    say: "this line lacks the '#' of a preprocessor directive"
    help: ["add '#'", "that removes {several} errors that it causes"]
    explain:
      text: >-
        Without its '#', a directive is read as a declaration.
      args: -ptx main.cu
      wrong: |
        define WIDTH 32
        __device__ int cells[WIDTH];
      right: |
        #define WIDTH 32
        __device__ int cells[WIDTH];
    examples:
      - code: mend
        facts: {mend: hash, token: "define", line: '1'}
        expect: "lacks the"
      - input: |
          main.cu(1): error: expected a declaration
        matches: false

  - id: macro-lacks-backslash
    match: {facts: {mend: '^backslash$'}}
    say: "the macro '{token}' ends on this line, which lacks a backslash, so the rest of its body is read as code"
    help: ["end each line of it but the last with '\\'", "that removes {several} errors that it causes"]
    explain:
      text: >-
        A #define ends with the first line that has no backslash at its end.
      args: -ptx main.cu
      wrong: |
        #define CLEAR(p) do {
          *(p) = 0; \
        } while (0)
        __global__ void clear(int *p) { CLEAR(p); }
      right: |
        #define CLEAR(p) do { \
          *(p) = 0; \
        } while (0)
        __global__ void clear(int *p) { CLEAR(p); }
    examples:
      - code: mend
        facts: {mend: backslash, token: "CLEAR", line: '1'}
        expect: "the macro 'CLEAR' ends"
      - input: |
          main.cu(1): error: expected a declaration
        matches: false

  - id: if-needs-constexpr
    match: {facts: {mend: '^if$'}}
    say: "a plain 'if' compiles both of its branches for every template argument, and the one that is not taken fails"
    note: "the error at {token}"
    help: ["write 'if constexpr'", "that removes {several} errors that it causes"]
    explain:
      text: >-
        'if constexpr' leaves out the branch that a template's arguments do not choose. A copy with it
        gives none of these errors, and no others.
      args: -ptx main.cu
      wrong: |
        template <class T> __global__ void first(T v, float *out) {
          if (sizeof(T) == 8) *out = v.x;
        }
        template __global__ void first(float, float *);
      right: |
        template <class T> __global__ void first(T v, float *out) {
          if constexpr (sizeof(T) == 8) *out = v.x;
        }
        template __global__ void first(float, float *);
    examples:
      - code: mend
        facts: {mend: if, token: "line 2", line: '1'}
        expect: "compiles both"
      - input: |
          main.cu(1): error: expression must have class type
        matches: false

  - id: definition-lacks-class
    match: {facts: {mend: '^class$'}}
    say: "this defines a function of its own, and not the member that '{token}' declares"
    help: ["write '{token}::' before its name", "that removes {several} errors that it causes"]
    explain:
      text: >-
        Outside its class, a member is defined as 'Class::name'. Without the class it is a new function,
        which sees none of the members. A copy with the class gives none of these errors, and no others.
      args: -ptx main.cu
      wrong: |
        struct Grid { int width, height; int size(); };
        int size() { return width * height; }
      right: |
        struct Grid { int width, height; int size(); };
        int Grid::size() { return width * height; }
    examples:
      - code: mend
        facts: {mend: class, token: Grid, line: '2'}
        expect: "write 'Grid::' before its name"
      - input: |
          main.cu(2): error: identifier "width" is undefined
        matches: false
