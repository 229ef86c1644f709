# Names that are not declared. These come after the rules that know a name's header or its fate.
version: 1
folds:
  - first: {kind: undeclared}
    then: {kind: undeclared}
    same: name
    within: function
    because: &missing-name one declaration is missing
  - first: {kind: no-member}
    then: {kind: no-member, message: "namespace '"}
    same: [scope, name]
    within: unit
    because: *missing-name
  - first: {kind: undeclared}
    then: '^expected a type specifier'
    same-word: true
    within: unit
    because: *missing-name
  - first: &unknown-scope "^name followed by '::' must be a class or namespace name"
    then: *unknown-scope
    same-word: true
    within: unit
    because: one namespace is not declared

rules:
  - id: include-cycle
    match: {facts: {declared: ^in a cycle$}}
    say: "'{unknown}' is undefined here: this header and {declared-in} include each other, so its declaration is read only later"
    note: {text: it is declared here, at: declaration}
    help: "remove one of the two #include lines; a header that uses a class only by pointer or reference can declare it instead"
    explain:
      text: >-
        A header is read once. While it waits for another that includes it in turn, that #include
        adds nothing, and the other is compiled without its declarations.
      args: -ptx main.cu
      files:
        cell.h: |
          #pragma once
          #include "swarm.h"
          struct Cell { Swarm *swarm; };
        swarm.h: |
          #pragma once
          #include "cell.h"
          struct Swarm { Cell home; };
        alone.h: |
          struct Swarm;
          struct Cell { Swarm *swarm; };
      wrong: |
        #include "cell.h"
      right: |
        #include "alone.h"
    examples:
      - input: &cell |
          swarm.h(3): error: identifier "Cell" is undefined

          1 error detected in the compilation of "main.cu".
        files:
          main.cu: '#include "cell.h"'
          cell.h: "#include \"swarm.h\"\nstruct Cell { Swarm *swarm; };"
          swarm.h: "#pragma once\n#include \"cell.h\"\nstruct Swarm { Cell home; };"
        expect: include each other
      - input: *cell
        files:
          main.cu: '#include "cell.h"'
          cell.h: "#include \"swarm.h\"\nstruct Cell { Swarm *swarm; };"
          swarm.h: "#pragma once\n\nstruct Swarm { Cell home; };"
        matches: false

  - id: member-of-parameter
    match: {kind: undeclared, facts: {holder: .}}
    say: "identifier '{unknown}' is undefined, but the parameter '{holder}' has such a member; did you mean {suggestions}?"
    explain:
      text: The names that are missing from a function are members of one of its parameters.
      args: -ptx main.cu
      wrong: &job |
        struct Job { float *out; int width; };
        __global__ void clear(Job job) {
          out[width] = 0;
        }
      right: |
        struct Job { float *out; int width; };
        __global__ void clear(Job job) { job.out[job.width] = 0; }
    examples:
      - input: &out |
          main.cu(3): error: identifier "out" is undefined
          main.cu(3): error: identifier "width" is undefined
        files: {main.cu: *job}
        expect: "did you mean 'job.out' and 'job.width'?"
      - input: *out
        files:
          main.cu: |
            struct Job { float *out; int width; };
            __global__ void clear(Job first, Job second) {
              out[width] = 0;
            }
        matches: false

  - id: used-before-declared
    match: {facts: {declared: ^later$}}
    say: "'{unknown}' is undefined here: it is used before it is declared"
    note: {text: it is declared later, at: declaration}
    help: move the declaration above this line; for a function, a prototype there is enough
    explain:
      text: >-
        C++ reads a file from the top, so a kernel, a function or a variable must be declared before
        the line that uses it.
      args: -ptx main.cu
      wrong: &later |
        void run(float *x) { halve<<<1, 32>>>(x); }
        __global__ void halve(float *x) { x[threadIdx.x] /= 2; }
      right: |
        __global__ void halve(float *x) { x[threadIdx.x] /= 2; }
        void run(float *x) { halve<<<1, 32>>>(x); }
    examples:
      - input: &halve |
          main.cu(1): error: identifier "halve" is undefined
        files: {main.cu: *later}
        expect: "'halve' is undefined here: it is used before"
      - input: *halve
        files:
          main.cu: |
            void run(float *x) { *x = halve; }
            void other() { int halve = 2; }
        matches: false

  - id: name-out-of-scope
    match: {facts: {declared: ^in a block$}}
    say: "'{unknown}' is undefined here: the block that declares it has ended"
    note: {text: it is declared here, at: declaration}
    help: declare it before that block or loop, or move this line into it
    explain:
      text: A variable of a block, or of a for statement, ends with the closing brace.
      args: -ptx main.cu
      wrong: &ended |
        __global__ void last(int *x, int n) {
          for (int i = 0; i < n; ++i) { x[i] = 0; }
          *x = i;
        }
      right: |
        __global__ void last(int *x, int n) {
          int i = 0;
          for (; i < n; ++i) { x[i] = 0; }
          *x = i;
        }
    examples:
      - input: &i |
          main.cu(3): error: identifier "i" is undefined
        files: {main.cu: *ended}
        expect: the block that declares it has ended
      - input: *i
        files:
          main.cu: |
            void clear(int *x) { for (int i = 0; i < 4; ++i) x[i] = 0; }
            void last(int *x) {
              *x = i;
            }
        matches: false

  - id: member-of-dependent-base
    match: {facts: {declared: ^in a base$}}
    say: "identifier '{unknown}' is undefined: a base class has it, but a base that depends on a template parameter is not searched"
    note: {text: it is declared here, at: declaration}
    help: "write this->{unknown}; in a static function, put the base's name before it"
    explain:
      text: >-
        A plain name is looked up when the template is read, and the base is not known until it is
        instantiated.
      args: -ptx main.cu
      wrong: &dependent |
        template <class T> struct List { T first; };
        template <class T> struct Heap : List<T> { T top() { return first; } };
        int best(Heap<int> heap) { return heap.top(); }
      right: |
        template <class T> struct List { T first; };
        template <class T> struct Heap : List<T> { T top() { return this->first; } };
        int best(Heap<int> heap) { return heap.top(); }
    examples:
      - input: &first |
          main.cu(2): error: identifier "first" is undefined
        files: {main.cu: *dependent}
        expect: write this->first
      - input: *first
        files:
          main.cu: |
            template <class T> struct List { T first; };
            template <class T> struct Heap { T top() { return first; } };
        matches: false

  - id: include-guard-taken
    match: {facts: {declared: '^under an #if$', definition: ., condition: "#ifndef (?<guard>\\w+)"}}
    say: "'{unknown}' is undefined: {declared-in} is skipped, since {definition} defines its include guard '{guard}' too"
    note: {text: it is declared here, at: declaration}
    help: give each header a guard of its own
    explain:
      text: Of two headers with one include guard, as after copying a file, only the first is read.
      args: -ptx main.cu
      files:
        cell.h: "#ifndef CELL_H\n#define CELL_H\nstruct Cell {};\n#endif\n"
        copy.h: "#ifndef CELL_H\n#define CELL_H\nstruct Swarm {};\n#endif\n"
        swarm.h: "#ifndef SWARM_H\n#define SWARM_H\nstruct Swarm {};\n#endif\n"
      wrong: |
        #include "cell.h"
        #include "copy.h"
        Swarm swarm;
      right: |
        #include "cell.h"
        #include "swarm.h"
        Swarm swarm;
    examples:
      - code: name
        facts: {unknown: Swarm, declared: 'under an #if', declared-in: copy.h, definition: cell.h, condition: "'#ifndef CELL_H'"}
        expect: "copy.h is skipped, since cell.h defines its include guard 'CELL_H' too"
      - code: name
        facts: &optional {unknown: trace, declared: 'under an #if', condition: "'#ifndef NDEBUG'"}
        matches: false

  - id: declared-under-if
    match: {facts: {declared: '^under an #if$'}}
    say: "identifier '{unknown}' is undefined: its declaration stands under {condition}"
    note: {text: it is declared here, at: declaration}
    explain:
      text: >-
        The preprocessor has left the declaration out of this compile, but not its use. Put both
        under one condition, or make it hold. __CUDA_ARCH__ is set only while device code is compiled.
      args: -ptx main.cu
      wrong: |
        #ifdef TRACE
        __device__ int steps;
        #endif
        __global__ void step() { steps++; }
      right: |
        __device__ int steps;
        __global__ void step() { steps++; }
    examples:
      - code: name
        facts: *optional
        expect: "stands under '#ifndef NDEBUG'"
      - input: |
          main.cu(1): error: identifier "steps" is undefined
        matches: false

  - id: template-head-missing
    match:
      kind: undeclared
      facts: {enclosing: '^(?!template\b)[^(]*\b(?<class>\w+) ?<[^(]*\b{{name}}\b[^(]*> ?::~?\w+ ?\('}
      source: '^[^({]*\b{{name}}\b[^({]*> ?::'
    say: "identifier '{name}' is undefined, and this definition of a member of '{class}' has no template head"
    help: "if '{name}' is a parameter of '{class}', repeat the class's 'template <...>' before the definition"
    explain:
      text: A member of a class template that is defined outside the class is a template itself.
      args: -ptx main.cu
      wrong: &no-head |
        template <class Key> struct Table { void clear(); };
        void Table<Key>::clear() {}
      right: |
        template <class Key> struct Table { void clear(); };
        template <class Key> void Table<Key>::clear() {}
    examples:
      - input: &key |
          main.cu(2): error: identifier "Key" is undefined
        files: {main.cu: *no-head}
        expect: "a member of 'Table' has no template head"
      - input: *key
        files:
          main.cu: |
            template <class T> struct Table { void clear(); };
            template <class T> void Table<Key>::clear() {}
        matches: false

  - id: no-such-member
    match:
      kind: no-member
      unless: {message: ^the global scope}
      facts: {unknown: .}
    say: ['{message}; did you mean {suggestions}?', '{message}']
    note:
      - &declared {text: "'{meant}' is declared here", at: declaration}
      - &typed-over
        text: "you have written '{unknown}' in place of '{formerly}' here; if that is meant, declare it"
        when: {facts: {formerly: '(?<was>.+)', suggestions: "'{{was}}'"}}
      - it has {members}
    fix: &respell
      - kind: replace
        subject: '{unknown}'
        text: '{meant}'
        shape: spelling
        when: &slip
          facts: {slip: .}
          # In host code these compile, but do not link.
          unless:
            facts: {meant: '^(?:threadIdx|blockIdx|blockDim|gridDim|warpSize)$'}
            unless: {facts: {enclosing: '^(?!.*__host__).*__(?:global|device)__'}}
      - kind: replace
        subject: '{unknown}'
        text: '{meant}'
        when: {unless: *slip}
        standing: likeness
        catch: check that this is the one that you mean
    explain:
      text: >-
        The class, enumeration or namespace declares nothing of that name. The suggestion is the
        member that is one key away from it.
      args: -ptx main.cu
      wrong: &member |
        struct Ray { float length; };
        __global__ void grow(Ray *ray) { ray->lenght += 1; }
      right: |
        struct Ray { float length; };
        __global__ void grow(Ray *ray) { ray->length += 1; }
    examples:
      - input: &lenght |
          main.cu(2): error: class "Ray" has no member "lenght"
        files: {main.cu: *member}
        expect: ["did you mean 'length'?", 'fix: lenght -> length']
      - input: *lenght
        files:
          main.cu: |
            struct Line { float length; }; struct Base { float start; }; struct Ray : Base { float end; };
            void grow(Ray *ray) { ray->lenght += 1; }
        expect: it has 'end' and 'start'
        lacks: did you mean
      - input: *lenght
        files:
          main.cu: |
            class Ray { float length; public: float start; };
            void grow(Ray *ray) { ray->lenght += 1; }
        expect: it has 'start'
        lacks: "'length'"
      - input: *lenght
        files:
          main.cu: |
            class Ray { float length; void copy(Ray *ray); };
            void Ray::copy(Ray *ray) { length = ray->lenght; }
        expect: "did you mean 'length'?"
      - input: *lenght
        files:
          main.cu: |
            struct Ray { float length; };
            float twice(Ray *ray) { return 2 * ray->lenght(); }
        lacks: did you mean
      - input: |
          main.cu(2): error: member "Ray::length" (declared at line 1) is inaccessible
        files: {main.cu: *member}
        matches: false

  - id: undeclared-name
    match: {facts: {unknown: .}}
    say:
      - "identifier '{unknown}' is undefined; it is '{using}::{unknown}'"
      - "identifier '{unknown}' is undefined; did you mean {suggestions}?"
      - "identifier '{unknown}' is undefined"
    note: [*declared, *typed-over]
    help:
      - "add 'using namespace {using};', or write {using}:: before each of its names"
      - text: "if it stands for cooperative groups, declare it: namespace cg = cooperative_groups;"
        when: {facts: {unknown: ^cg$}, source: '\bcg::'}
      - text: "write {space}:: before each {unknown}::, or add 'using namespace {space};'"
        when: {facts: {meant: '^(?<space>.+)::\w+$', quoted: '\b{{unknown}}::'}, unless: {facts: {using: .}}}
    fix: *respell
    explain:
      text: >-
        Nothing of that name is declared where it is used. The suggestion is the same name in
        another namespace, or else a name that can be used there and is one key away from it.
      args: -ptx main.cu
      wrong: &misspelt |
        __global__ void fill(int *x) { x[threadIDx.x] = 1; }
      right: |
        __global__ void fill(int *x) { x[threadIdx.x] = 1; }
    examples:
      - input: |
          main.cu(1): error: identifier "threadIDx" is undefined
        files: {main.cu: *misspelt}
        expect: ["did you mean 'threadIdx'?", 'fix: threadIDx -> threadIdx']
      - input: &row |
          main.cu(2): error: identifier "row_b" is undefined
        files:
          main.cu: |
            int sum(int rows_b) {
              return rows_b + row_b;
            }
        expect: 'suggestion: row_b -> rows_b'
      - input: *row
        files:
          main.cu: |
            int sum(int row_a) {
              return row_a + row_b;
            }
        lacks: did you mean
        expect: is undefined
      - input: *row
        files:
          main.cu: |
            int other(int row_a) { return row_a; }
            int sum() { int row_c = row_b; return row_c; }
        expect: is undefined
        lacks: did you mean
      - input: *row
        files:
          main.cu: |
            namespace grid { constexpr int row_b = 1; }
            int sum() { return row_b; }
        expect: "did you mean 'grid::row_b'?"
      - input: |
          main.cu(1): error: identifier "table" is undefined in device code
        matches: false

  - id: header-not-searched
    match: {facts: {header-folder: .}}
    help: "if it is the one in '{header-folder}', add -I{header-folder}"
    explain:
      text: >-
        A header is looked for in the folders of -I and, if it is written in quotes, beside the file
        that includes it.
      args: -ptx main.cu
      right-args: -ptx -Icommon main.cu
      files: {common/cell.h: "struct Cell {};\n"}
      wrong: &needs-folder |
        #include "cell.h"
      right: *needs-folder
    examples:
      - code: header
        facts: {header-folder: common}
        expect: add -Icommon
      - input: |
          main.cu:1:10: fatal error: cell.h: No such file or directory
        matches: false

  - id: misspelt-header
    match:
      kind: missing-header
    say:
      - "cannot find the header '{header}': no such file; did you mean '{meant}'?"
    help: if not, pass its folder with -I
    explain:
      text: >-
        No folder that is searched holds that header, but one holds a file that is named almost
        like it.
      args: -ptx main.cu
      wrong: |
        #include <cuda_runtme.h>
      right: |
        #include <cuda_runtime.h>
    examples:
      - input: |
          main.cu:1:10: fatal error: iostrem: No such file or directory
        expect: did you mean 'iostream'?
      - input: |
          main.cu:1:10: fatal error: solver.h: No such file or directory
        matches: false
