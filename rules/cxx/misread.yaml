# Mistakes that make the parser misread what follows.
version: 1
folds:
  - first: "^no instance of overloaded function '[^']*\\b(\\w+)::\\1' matches the specified type"
    then: "^expected a '\\{'"
    within: statement
    because: only a constructor that is declared can have initialisers
  - first:
      - &unknown {kind: [undeclared, not-a-template, unknown-scope]}
      - &in-namespace {kind: no-member, message: "namespace '"}
      - '^expected |is not a type name|^dependent type|^this declaration has no'
    then: {kind: undeclared}
    introduces: name
    within: unit
    because: a declaration that fails leaves its own name unknown
  - first: [*unknown, *in-namespace, 'does not name a type|is not a template$']
    then: "^(?:expected |type name is not allowed|syntax error|this declaration has no storage|explicit type is missing|incomplete type |the global scope has no|not a class or struct name)|is not a (?:template|type name)$|must be a class or namespace name|has already been defined"
    within: statement
    because: after an unknown name, the parser misreads the rest of the statement
  - first: "^expected a ';'$|^expected a declaration$"
    then: "^expected a '}'$"
    balanced: true
    within: unit
    because: the braces are balanced, and the parser skipped one after a syntax error
  - first: '^(?:expected |type name is not allowed|syntax error|missing closing quote|unrecognized token)'
    then: '^(?:expected |type name is not allowed|syntax error|this declaration has no storage|explicit type is missing|too few arguments)'
    within: statement
    because: after a syntax error, the parser misreads the rest of the statement
  - first: "^attribute '__\\w+__' does not apply here|^incomplete type (?:'void' )?is not allowed"
    then: "^incomplete type (?:'void' )?is not allowed|^identifier '\\w+' is undefined$|^expected a ';'"
    within: line
    because: with an unknown first parameter type, a function reads as a void variable
  - first: "^expected a ';'|^name followed by '::' must be"
    then: "^attribute (?:'__\\w+__' does not apply here|does not apply to any entity)"
    within: line
    because: after a syntax error, an attribute has nothing to apply to
  - first: [{kind: no-member, message: "namespace '"}, ^type name is not allowed]
    then: {kind: undeclared}
    introduces: name
    within: line
    because: a declaration that fails leaves its own name unknown
  - first: {kind: no-member}
    then: '^a type qualifier is not allowed on a nonmember function'
    within: statement
    because: a definition that is of no member has no object to be const

rules:
  - id: unknown-parameter-type
    match:
      kind: undeclared
      tool: frontend
      source: '\bvoid\s+(?:__launch_bounds__\([^()]*\)\s*)?(?<owner>[\w:]+)\s*\(\s*{{name}}\b[\s*&]+\w'
    say: "identifier '{name}', the type of the first parameter of '{owner}', is undefined"
    help: check its spelling, and that it is declared or included before this line
    explain:
      text: >-
        If the first word in the parentheses is no type, the compiler reads the function as a
        variable of type void with an initializer, and reports that too.
      args: -ptx main.cu
      wrong: &unknown-one |
        __global__ void kernel(real *p) {}
      right: |
        using real = float;
        __global__ void kernel(real *p) {}
    examples:
      - input: |
          main.cu(1): warning #1835-D: attribute "__global__" does not apply here

          main.cu(1): error: incomplete type "void" is not allowed

          main.cu(1): error: identifier "real" is undefined

          main.cu(1): error: identifier "p" is undefined

          main.cu(1): error: expected a ";"
        files: {main.cu: *unknown-one}
        expect: "main.cu:1: identifier 'real', the type of the first parameter of 'kernel'"
      - input: |
          main.cu(1): error: identifier "count" is undefined
        files:
          main.cu: |
            __global__ void kernel(float *p) { p[count] = 0; }
        matches: false

  - id: comma-in-macro-argument
    match:
      message: "^macro '(?<name>\\w+)' passed (?<given>\\d+) arguments, but takes just (?<wanted>\\d+)"
      # Inner parentheses protect a comma, and a '<' between spaces is a comparison.
      source: '{{name}}\s*\((?:[^()]|(?<inner>\((?:[^()]|(?&inner))*\)))*\w(?:<|\s+<(?!\s))[^<>()]*,[^<>()]*>'
    say: "macro '{name}' is passed {given} arguments, but takes just {wanted}: a comma between < and > separates them too"
    help: if that argument is an expression, put it in parentheses of its own; otherwise give the type an alias
    explain:
      text: >-
        The preprocessor knows only parentheses, so the commas of template arguments and of a kernel
        launch split a macro's argument.
      args: -ptx main.cu
      wrong: &h-macro-comma |
        #define CHECK(call) do { call; } while (0)
        template <class A, class B> void go(A, B) {}
        void run() {
          CHECK(go<int, float>(1, 2.f));
        }
      right: |
        #define CHECK(call) do { call; } while (0)
        template <class A, class B> void go(A, B) {}
        void run() {
          CHECK((go<int, float>(1, 2.f)));
        }
    examples:
      - input: |
          main.cu:4:31: error: macro "CHECK" passed 2 arguments, but takes just 1
        files: {main.cu: *h-macro-comma}
        expect: "'CHECK' is passed 2 arguments"
      - input: |
          main.cu:1:40: error: macro "CHECK" passed 2 arguments, but takes just 1
        files:
          main.cu: |
            void run() { CHECK(use(go<int, float>()), "failed"); }
        matches: false
      - input: |
          main.cu:1:40: error: macro "CHECK" passed 2 arguments, but takes just 1
        files:
          main.cu: |
            void run(int a, int b) { CHECK(a < b, b > 0); }
        matches: false
