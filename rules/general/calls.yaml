# Calls and launches whose arguments do not fit. These come after the rules that know the function.
version: 1
folds:
  - first: "^(?:argument of type |no suitable |a reference of type |initial value of reference|qualifiers dropped|invalid conversion from|cannot convert|'[^']*::(\\w+)::\\1\\(.* is inaccessible$)"
    then: '^too (?:few|many) arguments in function call'
    within: statement
    because: a missing or extra argument puts the later ones out of place

rules:
  - id: argument-count
    match:
      # After an edit of a type or of the overloads, the call is not what is wrong.
      - {facts: {call-fault: ^count$, tied: .}, unless: &edited {facts: {change: .}}, set: {takes: 'the nearest overloads take {taken}'}}
      - {facts: {call-fault: ^count$, overloads: .}, unless: *edited, set: {sure: '', takes: 'the nearest overload takes {taken}'}}
      - {facts: {call-fault: ^count$}, unless: *edited, set: {sure: '', takes: 'it takes {taken}'}}
      - {facts: {call-fault: ^skip$}, unless: *edited, set: {skipped: '{left-out}'}}
    say:
      - "the {action} of '{called}' passes {passed}, but {skipped} seems to be left out"
      - "the {action} of '{called}' passes {passed}, but {takes}; {left-out}{sure} seems to be left out"
      - "the {action} of '{called}' passes {passed}, but {takes}; {surplus}{sure} seems to be the surplus"
      - "the {action} of '{called}' passes {passed}, but {takes}"
    note:
      - argument {position} has type {given}, where {wanted} is wanted
      - {text: "no argument is left for '{unfilled}'", when: {unless: [{facts: {left-out: .}}, {facts: {position: .}}, {facts: {tied: .}}]}}
      - &heading {text: "declared as '{heading}'", at: declaration}
      - &overloads 'other overloads: {overloads}'
      - {text: 'argument types are: ({argument-types})', when: {facts: {overloads: ., argument-types: '^.{1,120}$'}}}
    explain:
      text: >-
        A call needs one argument for each parameter that has no default value. Which one is left
        out follows from the types, as the compiler gives them; those that fit equally are all named. Through a launch helper or
        cudaLaunchKernelEx, the arguments that reach the kernel are counted.
      args: -ptx main.cu
      wrong: &few |
        __global__ void scale(float *x, float factor, int n) {}
        void run(float *x, int n) { scale<<<1, 32>>>(x, n); }
      right: |
        __global__ void scale(float *x, float factor, int n) {}
        void run(float *x, int n) { scale<<<1, 32>>>(x, 2.0f, n); }
    examples:
      - input: &too-few |
          main.cu(2): error: too few arguments in function call
        files: {main.cu: *few}
        expect: ["launch of 'scale' passes 2 arguments, but it takes 3", float factor]
        lacks: left out
      - input: |
          main.cu(2): error: no instance of function template "scale" matches the argument list
                      argument types are: (float *, bool, int)
        files:
          main.cu: |
            template <class T> void scale(T *x, int n);
            void run(float *x, bool fast, int n) { scale(x, fast, n); }
        expect: "'fast' seems to be the surplus"
      - input: *too-few
        files:
          main.cu: |
            void scale(float *x, int n);
            void run(float *x, void (*other)(int)) { scale(x, 1); other(); }
        matches: false

  - id: argument-order
    match:
      - facts: {call-fault: ^order$, other-orders: .}
        set: &open {its-parameter: its parameter}
      - facts: {call-fault: ^order$, changed: ^parameters$}
        set: *open
      - facts: {call-fault: ^order$}
    say:
      - "the arguments of '{called}' seem to be out of order: '{argument}' has type {given}, but {its-parameter} is {wanted}"
      - "arguments {positions} of '{called}' seem to be swapped: '{argument}' has type {given}, but parameter '{parameter}' is {wanted}"
      - "arguments {positions} of '{called}' seem to be swapped: '{argument}' has type {given}, but the parameter is {wanted}"
    note:
      - "'{other-argument}' has type {other-given}, and is passed for {other-wanted}"
      - *heading
      - *overloads
    help:
      - text: exchange '{argument}' and '{other-argument}'
        when: {unless: {facts: {its-parameter: .}}}
      - text: put each argument where the declaration names it
        when: {facts: {its-parameter: .}}
    explain:
      text: An argument does not fit its parameter, but would fit another one, whose argument fits here.
      args: -ptx main.cu
      wrong: &swapped |
        __global__ void clear(float *x, int n) {}
        void run(float *x, int n) { clear<<<1, 32>>>(n, x); }
      right: |
        __global__ void clear(float *x, int n) {}
        void run(float *x, int n) { clear<<<1, 32>>>(x, n); }
    examples:
      - input: |
          main.cu(2): error: argument of type "int" is incompatible with parameter of type "float *"
            void run(float *x, int n) { clear<<<1, 32>>>(n, x); }
                                                         ^

          main.cu(2): error: argument of type "float *" is incompatible with parameter of type "int"
            void run(float *x, int n) { clear<<<1, 32>>>(n, x); }
                                                            ^
        files: {main.cu: *swapped}
        expect: ["arguments 1 and 2 of 'clear' seem to be swapped", exchange 'n' and 'x']
      - input: |
          main.cu(2): error: argument of type "int" is incompatible with parameter of type "float *"
            void run(float *x, int a, int b) { span(a, b, x); }
                                                    ^

          main.cu(2): error: argument of type "float *" is incompatible with parameter of type "int"
            void run(float *x, int a, int b) { span(a, b, x); }
                                                          ^
        files:
          main.cu: |
            void span(float *x, int from, int to);
            void run(float *x, int a, int b) { span(a, b, x); }
        expect: seem to be out of order
        lacks: exchange
      - input: |
          main.cu(2): error: argument of type "int" is incompatible with parameter of type "float *"
        files:
          main.cu: |
            void clear(float *x, int n);
            void run(int x, long n) { clear(x, n); }
        matches: false

  - id: argument-type
    match:
      - facts: {call-fault: '^(?:type|skip)$'}
    say:
      - "no overload of '{called}' matches: argument {position} has type {given}, where the nearest take {tied}"
      - "argument {position} of '{called}' has type {given}, but parameter '{parameter}' is {wanted}"
      - "argument {position} of '{called}' has type {given}, but the parameter is {wanted}"
      - "argument {position} of '{called}' is no variable, but parameter '{parameter}' is {wanted}, a reference to non-const"
    note:
      - {text: "they differ in '{given-part}', where '{wanted-part}' is wanted", when: {unless: {facts: {tied: .}}}}
      - '{alias}'
      - *heading
      - *overloads
      - {text: 'argument types are: ({argument-types})', when: {facts: {overloads: ., argument-types: '^(?=.*,).{1,120}$'}}}
    help:
      # Anything fits a parameter whose type is deduced.
      - text: "if the two are swapped, exchange '{argument}' and '{other-argument}': each fits the other's parameter"
        when: {facts: {wanted-type: '\*'}, unless: {facts: {heading: ^template}}}
      - text: "'{argument}' is const: pass something writable, or make the parameter const if '{called}' only reads it"
        when: &drops-const
          facts: {given-type: '^const (?<base>.*?)(?: ?\*(?:__restrict__|const)?| ?\[\d*\])?$', wanted-type: '^(?:{{base}}|T|void) ?[*&][\w ]*$'}
          unless: {facts: {given-type: '[^*\]_t]$|[^s_]t$', wanted-type: '\*'}}
      - text: "it wants a pointer: pass &{argument} if that is the one value meant"
        when:
          facts: {argument: '^[A-Za-z_][\w.\[\]>-]*$', action: call, given-type: '^(?:const )?(?<base>.*)$', wanted-type: '^(?:(?:const )?{{base}}|const void) ?\*$'}
          unless: {facts: {given-type: '[<*]'}}
      - text: "it wants a pointer: pass &{argument} if that is the one value meant"
        when: {facts: {argument: '^[A-Za-z_]\w*$', given-type: '^(?<state>curandState\w*)$', wanted-type: '^(?!{{state}} )curandState\w* \*$'}}
      - text: remove the &
        when: {facts: {argument: ^&, wanted-type: '^(?<base>.*?)(?: &)?$', given-type: '^{{base}} ?\*$'}}
      - text: "the element types must agree: change one of the declarations, since a cast of the pointer converts no element"
        when:
          facts: {given-type: &numbers '^(?:const )?(?<base>float|double|(?:unsigned )?(?:int|char|short|long|long long)|__half|__nv_bfloat16) ?\*[\w ]*$', wanted-type: '^(?:const )?+(?!{{base}} ?\*)(?:float|double|(?:unsigned )?(?:int|short|long|long long)|__half|__nv_bfloat16) ?\*[\w ]*$'}
      - text: "C++ converts no 'void *' by itself: write static_cast<{wanted-type}>({argument}) if that is what it points to"
        when: {facts: {given-type: '^void \*$', wanted-type: '\*$'}}
      - text: "pass {argument}.data() for its elements, which are in host memory"
        when: {facts: {given-type: '^(?:const )?std::(?:vector|array)<', wanted-type: '\*$', action: call}}
      - text: "its elements are in host memory: copy them to the device, and pass that pointer"
        when: {facts: {given-type: '^(?:const )?std::(?:vector|array)<', wanted-type: '\*$', action: launch}}
    explain:
      text: >-
        The argument cannot be converted to its parameter's type. Among overloads, the message is
        about the one that fits the other arguments best.
      args: -ptx main.cu
      wrong: &typed |
        __global__ void clear(int n, float *out) {}
        void run(const float *x, int n) { clear<<<1, 32>>>(n, x); }
      right: |
        __global__ void clear(int n, float *out) {}
        void run(float *x, int n) { clear<<<1, 32>>>(n, x); }
    examples:
      - input: &const-for-pointer |
          main.cu(2): error: argument of type "const float *" is incompatible with parameter of type "float *"
        files: {main.cu: *typed}
        expect: ["argument 2 of 'clear' has type 'const float *', but parameter 'out' is 'float *'", "'x' is const"]
        lacks: element types
      - input: *const-for-pointer
        files:
          main.cu: |
            void add(float *a, float *b);
            void run(const float *x, const float *y) { add(x, y); }
        matches: false

  - id: requirement-not-met
    match:
      - facts:
          call-fault: ^deduction$
          opinion: "(?s).*\\nthe required expression '(?<needed>[^\\n]*?)' is invalid"
        set: {reason: "it requires '{needed}' to be valid"}
      - facts:
          call-fault: ^deduction$
          opinion: "(?s).*is_invocable_v<(?:std::)?ranges::(?:less|greater) &, (?<type>(?&TYPE)), "
        set: {reason: "'{type|value}' has no ordering", cure: "pass a comparator or a projection, or give '{type|value}' operator<=> and operator=="}
      - facts:
          call-fault: ^deduction$
          opinion: "(?s).*\\n(?:the expression|because) '(?<needed>[^\\n]*?)' evaluated to '?false"
        set: {reason: "it requires '{needed}', which is false"}
      - facts:
          call-fault: ^deduction$
          opinion: "(?s).*\\n(?:the required type|because|nested requirement) '(?<needed>[^\\n]*?)' (?:is invalid|would be invalid|is not satisfied)"
        set: {reason: "it requires '{needed}'"}
      - facts:
          call-fault: ^deduction$
          opinion: "(?s).*\\n'(?<needed>[^\\n]*?)' does not satisfy return-type-requirement"
        set: {reason: "'{needed}' has another type than it requires"}
      - message: "^no matching function for call to '(?<called>[^(]+)\\((?<types>.*)\\)'"
        note: "^the required expression '(?<needed>.*?)' is invalid"
        set: {argument-types: '{types}', reason: "it requires '{needed}' to be valid"}
    say: "'{called}' does not accept the arguments ({argument-types}): {reason}"
    note: *heading
    help: '{cure}'
    explain:
      text: >-
        A template whose constraint is false is no candidate, and nvcc says only that deduction
        failed. The requirement comes from the host compiler, which is given the same code.
      args: -ptx main.cu -std=c++20
      wrong: |
        struct Norm { template <class T> requires requires(T x) { x.norm(); } void operator()(T) const; };
        void run(Norm norm) { norm(1.0f); }
      right: |
        struct Norm { template <class T> void operator()(T) const; };
        void run(Norm norm) { norm(1.0f); }
    examples:
      - input: |
          main.cpp:5:8: error: no matching function for call to 'twice(Box&)'
          main.cpp:2:40: note: the required expression '(a + a)' is invalid
        expect: "'twice' does not accept the arguments (Box &): it requires '(a + a)' to be valid"
      - input: &deduction |
          main.cu(2): error: no instance of function template "pair" matches the argument list
                      argument types are: (Box<int>, Box<float>)
          main.cu(1): note #3327-D: candidate function template "pair" failed deduction
        files: &pair
          main.cu: |
            template <class T> void pair(Box<T> a, Box<T> b);
            void run(Box<int> a, Box<float> b) { pair(a, b); }
        matches: false

  - id: no-matching-template
    match:
      - facts: {not-constant: .}
        set: {fault: "must be a constant, and '{not-constant}' is not declared const or constexpr"}
      - facts: {call-fault: ^template$, parameter: .}
        set: {fault: "is {given}, but its parameter '{parameter}' is {wanted}"}
      - facts: {call-fault: ^template$, given: .}
        set: {fault: "is {given}, but its parameter is {wanted}"}
      - facts: {call-fault: ^template$}
        set: {fault: "has no parameter, since the template takes {taken}"}
      - facts: {template-arguments: .}
        set: {reason: "{template-arguments} does not fit its template parameters"}
      - facts:
          call-fault: ^deduction$
          opinion: "\\n(?<reason>(?:deduced conflicting|mismatched types|couldn.t deduce|types '|template argument '|cannot convert|'[^\\n]*' is not derived from)[^\\n]*)"
        # The first such reason may be another overload's.
        unless: {facts: {overloads: ., reason: '^(?!deduced conflicting)'}}
      - facts: {call-fault: ^deduction$}
        set: {reason: its template arguments cannot be deduced from them}
    say:
      - "no instance of '{called}' matches: template argument {position}, '{argument}', {fault}"
      - "no instance of '{called}' matches the arguments ({argument-types}): {reason}"
    note: [*heading, *overloads]
    explain:
      text: >-
        The arguments must give each template parameter one value, and template arguments that are
        written out must be of the kind, and in the order, that the template declares.
      args: -ptx main.cu
      wrong: |
        template <class T, int N> __global__ void fill(T *x) {}
        void run(float *x) { fill<4, float><<<1, 32>>>(x); }
      right: |
        template <class T, int N> __global__ void fill(T *x) {}
        void run(float *x) { fill<float, 4><<<1, 32>>>(x); }
    examples:
      - input: *deduction
        files: *pair
        expect: ["(Box<int>, Box<float>)", "template <class T> void pair(Box<T> a, Box<T> b)"]
      - input: |
          main.cu(2): error: no instance of function template "pair" matches the argument list
                      argument types are: (Box<int>)
          main.cu(1): note #3322-D: number of parameters of function template "pair" does not match the call
        files:
          main.cu: |
            template <class T> void pair(Box<T> a, Box<T> b);
            void run(Box<int> a) { pair(a); }
        matches: false
      - input: |
          main.cu(2): error: no instance of function template "fill" matches the argument list
                      argument types are: (float *)
        files:
          main.cu: |
            template <class T, int N> void fill(T *x);
            void run(float *x) { fill<4>(x); }
        expect: "template argument 1, '4', is a value, but its parameter 'T' is a type"

  - id: no-nearest-overload
    match: {facts: {call-fault: ^tie$, rivals: '^(?<first>.*)(?:\n(?<second>.*))?(?:\n(?<third>.*))?'}}
    say: "no overload of '{called}' matches the arguments ({argument-types})"
    note: ['{first}', '{second}', '{third}', *overloads]
    explain:
      text: Several overloads come equally near, each for another reason, so no argument is blamed.
      args: -ptx main.cu
      wrong: &rivals |
        void put(int *to, int *from);
        void put(float *to, float *from);
        void run(int *a, float *b) { put(a, b); }
      right: |
        void put(int *to, int *from);
        void put(float *to, float *from);
        void run(int *a, int *b) { put(a, b); }
    examples:
      - input: |
          main.cu(3): error: no instance of overloaded function "put" matches the argument list
                      argument types are: (int *, float *)
          main.cu(2): note #3326-D: function "put(float *, float *)" does not match because argument #1 does not match parameter
          main.cu(1): note #3326-D: function "put(int *, int *)" does not match because argument #2 does not match parameter
        files: {main.cu: *rivals}
        expect: ["wants 'float *' for argument 1", "wants 'int *' for argument 2"]
      - input: |
          main.cu(3): error: no instance of overloaded function "put" matches the argument list
                      argument types are: (int *, float *)
          main.cu(1): note #3326-D: function "put(int *, int *)" does not match because argument #2 does not match parameter
        files: {main.cu: *rivals}
        matches: false

  - id: definition-differs
    match: {facts: {defined: .}}
    say:
      - "the definition of '{defined}' and its declaration have {passed} and {taken} parameters: only the definition has {surplus}"
      - "the definition of '{defined}' and its declaration have {passed} and {taken} parameters: only the declaration has {left-out}"
      - "the definition of '{defined}' and its declaration have {passed} and {taken} parameters"
      - "parameter {position} of '{defined}' is '{argument}' in the definition, but '{parameter}' in the declaration"
      - '{message}'
    note: *heading
    explain:
      text: >-
        A function that is defined outside its class or namespace must repeat one of its declarations
        there, with the same parameter types, result and const.
      args: -ptx main.cu
      wrong: &differs |
        struct Grid { void fill(float *x, int n); };
        void Grid::fill(float *x, bool clear, int n) {}
      right: |
        struct Grid { void fill(float *x, bool clear, int n); };
        void Grid::fill(float *x, bool clear, int n) {}
    examples:
      - input: &incompatible |
          main.cu(2): error: declaration is incompatible with "void Grid::fill(float *, int)" (declared at line 1)
        files: {main.cu: *differs}
        expect: "only the definition has 'bool clear'"
      - input: *incompatible
        files:
          main.cu: |
            struct Grid { void fill(const float *x, int n); };
            void Grid::fill(float *x, int n) {}
        expect: "parameter 1 of 'Grid::fill' is 'float *x' in the definition, but 'const float *x'"
      - input: |
          main.cu(2): error: no instance of function template "fill" matches the specified type
        files:
          main.cu: |
            template <class T> void fill(T x, int n) {}
            template void fill<float>(float);
        matches: false
      - input: |
          main.cu(2): error: declaration is incompatible with "int count" (declared at line 1)
        files:
          main.cu: |
            extern int count;
            float count;
        matches: false
