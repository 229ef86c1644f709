# The wording of the precision findings, and of the tools' own precision warnings. Every finding has
# the facts `gpus` (its targets) and `rates` (how slow double is on them).
version: 1
# The check that takes over a tool's warning with this rule id, to find its line.
tables:
  checks:
    half_sum: [half-sum]
    index_overflow: [index-overflow]
    long_double: [long-double]
    demotion: [ptxas-demotion]
    tradeoffs: [approximate-math, flush-to-zero, tf32-precision]
rules:
  - id: double-promotion
    match: {tool: precision, code: '^double-promotion$'}
    say:
      - "an {operand} is promoted to 'double' here; {rates}"
      - "'float' is promoted to 'double' here; {rates}"
    note:
      - "'{constant}' stands for {literal}, which is a double"
      - "a double or integer argument makes '{called}' work in double; {called}f stays in float"
      - "'{type}' is also double here, and that must keep its digits"
    help:
      - text: write {cures}
        when: &float-will-do {unless: {facts: {obstacle: .}}}
      - text: "or write {literal}f at {definition}, if every use in every file wants a float"
        when: *float-will-do
      - text: "an f suffix, as in {suffixed}, does the same only while '{float_type}' is never double"
        when: *float-will-do
      - text: "no fix: {culprit} is outside the range of a float; rescale, or cast an operand to double to keep it"
        when: {facts: {obstacle: beyond}}
      - text: "no fix: {culprit} are the same float; rearrange the formula, or cast an operand to double to keep it"
        when: {facts: {obstacle: rounded}}
      - text: "no fix: with --use_fast_math, the float version of pow gives NaN for a negative base; multiply the factors out"
        when: {facts: {obstacle: power}}
      - text: "no fix: another instantiation needs the double, and no type in scope suits them all; convert the constants to one that does"
        when: {facts: {obstacle: generic}}
      - text: "no fix: the double is inside '{holder}', which cannot be changed for this use alone; give this use a float version of it"
        when: *float-will-do
      - text: "no fix: '{unplaced}' is not written for this expression alone; make it a float here"
        when: *float-will-do
    # `risk` says why an edit is not certain; docs/fixes.md has the shapes that are.
    fix: &precision-fix
      - {kind: span, text: "{cures}", when: {facts: {cures: .}, unless: [{facts: {risk: .}}, {facts: {obstacle: .}}]}}
      - kind: span
        text: "{cures}"
        catch: "check it first: a step can leave the range of a float although the result is inside it"
        when: {facts: {risk: ^range$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: a sum here or further on can cancel, which leaves little but a float's rounding"
        when: {facts: {risk: ^cancellation$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: an integer here can have more digits than a float holds"
        when: {facts: {risk: ^integer$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: with --use_fast_math, a float division by more than 2^126 gives 0"
        when: {facts: {risk: ^division$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: in float, '{culprit}' can magnify a rounding or overflow, and --use_fast_math makes it approximate"
        when: {facts: {risk: ^approximate$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: the value goes into '{culprit}', which may magnify a float's rounding or decide on it"
        when: {facts: {risk: ^function$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: the result is a whole number, which a float's rounding can tip the other way"
        when: {facts: {risk: ^whole$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: the value is compared, and a float's rounding can tip that the other way"
        when: {facts: {risk: ^comparison$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: the next round of a loop may read the value, so roundings can add up"
        when: {facts: {risk: ^loop$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: the roundings of this many steps can add up to more than a millionth"
        when: {facts: {risk: ^roundings$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: a literal is combined with a named constant, and float may give them another value"
        when: {facts: {risk: ^folded$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: it changes the type of a result or an argument, and so the code that takes it"
        when: {facts: {risk: ^type$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: it also changes the code where '{culprit}' is not float"
        when: {facts: {risk: ^product$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: another unit that includes this header may give '{culprit}' another type"
        when: {facts: {risk: ^unit$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: host code may use this template with an integer for '{culprit}', which would cut the constant"
        when: {facts: {risk: ^host$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: other files may include the header that defines '{culprit}'"
        when: {facts: {risk: ^header$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: another use of '{culprit}' may need the double"
        when: {facts: {risk: ^macro$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: code under an #if that this compile skips also uses '{culprit}'"
        when: {facts: {risk: ^skipped$}, unless: {facts: {obstacle: .}}}
      - kind: span
        text: "{cures}"
        catch: "check it first: the value is used in a way that was not followed, which may magnify a float's rounding"
        when: {facts: {risk: ^use$}, unless: {facts: {obstacle: .}}}
    explain:
      text: |
        A literal without the f suffix is a double, and so is M_PI, and so is pow(x, 2). One double
        operand makes the whole operation double, which most GPUs run many times slower than float.
        The warning is given only where the PTX shows double arithmetic and nothing in the
        expression is declared or cast as double. If you want the extra precision, cast an operand
        to double.
      args: -c main.cu -arch=sm_86
      wrong: |
        __global__ void damp(float *v) { v[threadIdx.x] *= 0.9; }
      right: |
        __global__ void damp(float *v) { v[threadIdx.x] *= 0.9f; }
    examples:
      - code: double-promotion
        facts: {rates: sm_86 runs double at 1/64 of the float rate, cures: 0.9f}
        expect: ["'float' is promoted to 'double' here; sm_86 runs", "help: write 0.9f"]
      - code: double-promotion
        facts: {rates: slow, constant: GAIN, literal: "0.3", definition: "gain.h:2"}
        expect: ["'GAIN' stands for 0.3", "write 0.3f at gain.h:2, if every use"]
      - code: double-promotion
        facts: {rates: slow, cures: 1e-50f, obstacle: beyond, culprit: "1e-50"}
        expect: "1e-50 is outside the range of a float"
        lacks: ["1e-50f"]
      - code: double-promotion
        facts: {rates: slow, cures: 0.1f, risk: whole}
        expect: "suggestion:"
        lacks: "fix:"
      - input: |
          a.cu:3:14: warning: implicit conversion from 'float' to 'double' to match other operand of binary expression [-Wdouble-promotion]
        matches: false

  - id: double-narrowed
    match:
      - {tool: precision, code: '^double-narrowed$', facts: {type: ., operand: .}, set: {wide: "{type}", fate: &subtracted before it is subtracted from another double}}
      - {tool: precision, code: '^double-narrowed$', facts: {operand: .}, set: {wide: double, fate: *subtracted}}
      - {tool: precision, code: '^double-narrowed$', facts: {type: .}, set: {wide: "{type}", fate: &widened and later widened again}}
      - {tool: precision, code: '^double-narrowed$', set: {wide: double, fate: *widened}}
    say:
      - "'double' is narrowed to 'float' in the call of '{called}', {fate}"
      - "'double' is narrowed to the 'float' variable '{variable}', {fate}"
      - "'double' is narrowed to the function's 'float' result, {fate}"
    note:
      - {text: "the result has about 7 good digits, not 16", when: {unless: {facts: {operand: .}}}}
      - {text: "a float keeps about 7 digits, and the difference of two close values has far fewer: subtract first, then narrow", when: {facts: {operand: .}}}
      - {text: "this line also promotes a float to double, which the same fix mends", when: {facts: {promoted: .}}}
    help:
      - text: call {cures}, or cast the argument to float if that is enough
        when: {unless: {facts: {operands: .}}}
      - text: write {cures}, or cast the argument to float if that is enough
        when: {facts: {operands: .}}
      - "call {stores} with {wide} variables for its results, or cast the argument to float if that is enough"
      - text: "declare '{variable}' as {wide}, or cast to float if that is enough"
      - text: "give '{called}' a {wide} parameter, or cast to float if that is enough"
        when: {unless: {facts: {builtin: .}}}
      - text: "make the function return {wide}, or cast to float if that is enough"
        when: {unless: [{facts: {called: .}}, {facts: {variable: .}}]}
      - text: "'{twin}' keeps the digits, but would change the code where '{type}' is not double: choose by type, or cast to float if that is enough"
        when: {unless: [{facts: {cures: .}}, {facts: {stores: .}}]}
      - text: "'{twin}' keeps the digits, but would change another instantiation: choose by type, or cast to float if that is enough"
        when: {facts: {generic: .}, unless: [{facts: {cures: .}}, {facts: {type: .}}, {facts: {stores: .}}]}
      - text: "use '{twin}' here, or cast to float if that is enough"
        when: {unless: [{facts: {cures: .}}, {facts: {type: .}}, {facts: {stores: .}}, {facts: {generic: .}}]}
      - text: "'{builtin}' takes a float: use a function for double, or cast to float if that is enough"
        when: {unless: {facts: {twin: .}}}
    fix: *precision-fix
    explain:
      text: |
        C++ turns a double into a float without a word: for a function such as sqrtf, a float
        parameter or a float temporary. If the value then goes into a double result, that result
        looks precise but has only a float's digits. If it is subtracted from another double, the
        lost digits are the ones that count; only precision=all reports that. A cast, a final store
        to a float output, and a difference of doubles that is stored in a float are taken as intended.
      args: -c main.cu -arch=sm_80
      wrong: |
        __global__ void root(double *v) { v[threadIdx.x] = sqrtf(v[threadIdx.x]); }
      right: |
        __global__ void root(double *v) { v[threadIdx.x] = sqrt(v[threadIdx.x]); }
    examples:
      - code: double-narrowed
        facts: {called: sqrtf, builtin: sqrtf, twin: sqrt, cures: sqrt}
        expect: ["in the call of 'sqrtf'", "help: call sqrt,"]
      - code: double-narrowed
        facts: {variable: term}
        expect: "help: declare 'term' as double"
      - code: double-narrowed
        facts: {called: __expf, builtin: __expf, twin: exp, type: T}
        lacks: ["call exp", "fix:"]
        expect: "in the call of '__expf'"
      - input: |
          a.cu:3:14: warning: conversion from 'double' to 'float' may change value [-Wfloat-conversion]
        matches: false

  - id: arch-precision
    match: {tool: precision, code: '^arch-precision$'}
    say:
      - "'{name}' is '{narrow}' on {gpus} but '{wide}' on {others}"
      - "'{name}' is '{narrow}' because {real} is built from {virtual}; compute_{keeper} would keep '{wide}'"
      - "'{name}' is '{narrow}' on {gpus}, but would be '{wide}' on sm_{keeper}"
      - "this test makes the code compute in '{narrow}' on {gpus} but in '{wide}' on {others}"
      - "this test makes the code compute in '{narrow}' because {real} is built from {virtual}; compute_{keeper} would keep '{wide}'"
      - "this test makes the code compute in '{narrow}' on {gpus}; sm_{keeper} would keep '{wide}'"
    note:
      - "the '{narrow}' side is at {branch}"
      - "__CUDA_ARCH__ follows the virtual architecture, {virtual}, and not {real}"
      - "{emulated} has no '{narrow}' arithmetic of its own, so it gains no speed"
    help:
      - "if your GPUs are sm_{keeper} or can run its code, build with -arch=sm_{keeper} (arch=compute_{keeper}) to keep '{wide}'"
      - "use '{wide}' in every branch if {gpus} must agree with {others}"
    explain:
      text: |
        An #if on __CUDA_ARCH__ gives the same code a narrower floating type on some targets, so
        its results depend on -arch. This also holds when only the losing target is built: with
        no -arch, CUDA 12 builds for sm_52 and CUDA 13 for sm_75, and with
        -gencode arch=compute_75,code=sm_80 the macro is 750. If the difference is intended, put
        "// nvcc-wrap: ignore[arch-precision]" on the #if line.
      args: -c main.cu -arch=sm_75
      right-args: -c main.cu -arch=sm_80
      wrong: |
        #if __CUDA_ARCH__ >= 800
        typedef double total_t;
        #else
        typedef float total_t;
        #endif
        __global__ void sum(const float *v, int n, float *out) {
          total_t total = 0;
          for (int i = 0; i < n; i++) total += v[i];
          *out = total;
        }
      right: |
        #if __CUDA_ARCH__ >= 800
        typedef double total_t;
        #else
        typedef float total_t;
        #endif
        __global__ void sum(const float *v, int n, float *out) {
          total_t total = 0;
          for (int i = 0; i < n; i++) total += v[i];
          *out = total;
        }
    examples:
      - code: arch-precision
        facts: {name: total_t, narrow: float, wide: double, gpus: sm_75, keeper: "80"}
        expect: ["'total_t' is 'float' on sm_75, but would be 'double' on sm_80", "-arch=sm_80"]
      - code: host-precision
        facts: {name: total_t, narrow: float, wide: double, gpus: sm_75}
        matches: false

  - id: host-precision
    match: {tool: precision, code: '^host-precision$'}
    say:
      - "'{name}' is '{wide}' on the host but '{narrow}' on the device ({gpus})"
      - "this test makes the code compute in '{wide}' on the host but in '{narrow}' on the device ({gpus})"
    note: "the '{narrow}' side is at {branch}"
    help: "use '{wide}' on both sides if their results must agree"
    explain:
      text: |
        __CUDA_ARCH__ is defined only when compiling for the device. A test of it gives shared code
        double on the host and float on the device, so the two disagree, and a type that holds such
        a value has two layouts.
      wrong: |
        #ifdef __CUDA_ARCH__
        typedef float real;
        #else
        typedef double real;
        #endif
        __host__ __device__ double square(double x) { real r = x; return r * r; }
        __global__ void apply(double *v) { *v = square(*v); }
      right: |
        __host__ __device__ double square(double x) { return x * x; }
        __global__ void apply(double *v) { *v = square(*v); }
    examples:
      - code: host-precision
        facts: {name: real, narrow: float, wide: double, gpus: sm_86}
        expect: "'real' is 'double' on the host but 'float' on the device (sm_86)"
      - code: arch-precision
        facts: {name: real, narrow: float, wide: double, gpus: sm_86, others: sm_80}
        matches: false

  - id: double-demoted
    match: {tool: precision, code: '^double-demoted$'}
    say:
      - "'double' is demoted to 'float' on {gpus}, in the library's kernel '{kernel}'"
      - "'double' is demoted to 'float' here: {gpus} cannot compute in double"
    help:
      - text: build with -arch=sm_13 or later if your GPUs allow, or use float
        when: {unless: {facts: {kernel: .}}}
      - text: build with -arch=sm_13 or later if your GPUs allow
        when: {facts: {kernel: .}}
    explain:
      text: |
        GPUs before sm_13 have no double precision, and ptxas turns every double into a float.
        Toolkits since CUDA 7 do not build for them; --wrap-precision-for=sm_12 shows what they
        would lose.
      args: -c main.cu --wrap-precision-for=sm_12
      wrong: |
        __global__ void twice(double *v) { v[threadIdx.x] *= 2; }
      right: |
        __global__ void twice(float *v) { v[threadIdx.x] *= 2; }
    examples:
      - code: double-demoted
        facts: {gpus: sm_12}
        expect: ["'double' is demoted to 'float' here: sm_12", "-arch=sm_13"]
      - input: |
          ptxas /tmp/tmpxft_00000a1c_00000000-2_waves.ptx, line 73; warning : Double is not supported. Demoting to float
        matches: false

  - id: hidden-double
    match: {tool: precision, code: '^hidden-double$'}
    say:
      - "'{class}::{member}' is a '{type}', whose double '{inner}' is demoted to float on {gpus}"
      - "the double '{class}::{member}' is demoted to float on {gpus}"
      - "'{type}' holds the double '{inner}', which is demoted to float on {gpus}"
    note: "device code copies the whole of '{class}', so the double need not be used"
    help:
      - build with -arch=sm_13 or later if your GPUs allow
      - "or keep '{member}' in an array of its own, outside '{class}'"
    explain:
      text: |
        A class can hold a double that you never wrote: curandState has one. Copying the class, as
        thrust::sort does, loads and stores that double, and on targets before sm_13 ptxas then
        warns that it demotes a double to float.
      args: -c main.cu --wrap-precision-for=sm_12
      wrong: |
        struct Clock { double seconds; };
        struct Probe { Clock clock; float value; };
        __global__ void least(Probe *p) {
          Probe a = p[0], b = p[1];
          p[2] = a.value < b.value ? a : b;
        }
      right: |
        struct Clock { float seconds; };
        struct Probe { Clock clock; float value; };
        __global__ void least(Probe *p) {
          Probe a = p[0], b = p[1];
          p[2] = a.value < b.value ? a : b;
        }
    examples:
      - code: hidden-double
        facts: {class: Probe, member: clock, type: Clock, inner: seconds, gpus: sm_12}
        expect: "'Probe::clock' is a 'Clock', whose double 'seconds' is demoted to float on sm_12"
      - code: double-demoted
        facts: {gpus: sm_12, kernel: DeviceMergeSortBlockSortKernel}
        matches: false

  - id: ptxas-demotion
    match:
      - tool: ptxas
        message: 'Double is not supported\. Demoting to float'
        file: '(?:^|/)(?:tmpxft_[0-9a-f]+_[0-9a-f]+-\d+_)?(?<stem>[^/]+?)(?:\.compute_\d+)?\.ptx$'
      - tool: ptxas
        message: 'Double is not supported\. Demoting to float'
    say:
      - "a 'double' in {stem}.cu is demoted to 'float': targets before sm_13 have no double"
      - "a 'double' is demoted to 'float': targets before sm_13 have no double"
    note: it may be a literal without the f suffix, or a member of a library type such as curandState
    help: build with -arch=sm_13 or later if your GPUs allow
    explain:
      text: |
        ptxas up to CUDA 6.5 gave this warning for targets before sm_13, naming only a line of a
        temporary file. A saved log holds no more than that. Compile through nvcc-wrap, with a
        newer toolkit and --wrap-precision-for=sm_12 if need be, to get the source lines.
    examples:
      - input: |
          ptxas /tmp/tmpxft_00000a1c_00000000-2_waves.compute_11.ptx, line 73; warning : Double is not supported. Demoting to float
        expect: ["a 'double' in waves.cu is demoted to 'float'", "-arch=sm_13"]
      - input: |
          ptxas /tmp/tmpxft_00000a1c_00000000-6_waves.ptx, line 31; warning : Program is doing double precision computations
        matches: false

  - id: long-double
    match:
      - message: "'long double' is treated as 'double' in device code"
        severity: warning
      - {tool: precision, code: '^(long-double|#\d+-D)$'}
    say: "'long double' is treated as 'double' (64 bits) in device code"
    help: use double, unless host code needs the wider type; a sum that needs more digits can be compensated (Kahan summation)
    explain:
      text: |
        GPUs have no type wider than double, so a long double in device code has 53 bits of
        mantissa, where an x86 host has 64.
      wrong: |
        __device__ long double twice(long double x) { return x + x; }
        __global__ void apply(double *v) { *v = twice(*v); }
      right: |
        __device__ double twice(double x) { return x + x; }
        __global__ void apply(double *v) { *v = twice(*v); }
    examples:
      - input: |
          sum.cu(4): warning #20208-D: 'long double' is treated as 'double' in device code
        expect: "sum.cu:4: 'long double' is treated as 'double' (64 bits) in device code"
      - input: |
          sum.cu(4): error #20208-D: 'long double' is treated as 'double' in device code
        matches: false

  - id: approximate-math
    match: {tool: precision, code: '^approximate-math$'}
    say:
      - "{flag} makes {operations} approximate on {gpus} ({opcodes})"
      - "{operations} is approximate on {gpus} ({opcodes}); older targets use a longer sequence"
    note: "{flush} also flushes subnormal floats to zero"
    help: drop {flag} for this file if the last digits matter
    explain:
      text: |
        --use_fast_math swaps float division, square roots, sines, exponentials and logarithms for
        hardware approximations, and from sm_75 on also tanhf. -prec-div=false and -prec-sqrt=false
        do a part of that. You asked for it, so this is said only with precision=all. To be fast
        in chosen places only, drop the flag and call __fdividef, __sinf or __expf there.
      args: -c main.cu --use_fast_math --wrap-precision=all
      right-args: -c main.cu --wrap-precision=all
      wrong: |
        __global__ void wave(float *v) { v[threadIdx.x] = sinf(v[threadIdx.x]); }
      right: |
        __global__ void wave(float *v) { v[threadIdx.x] = sinf(v[threadIdx.x]); }
    examples:
      - code: approximate-math
        facts: {flag: --use_fast_math, operations: sinf, opcodes: sin.approx.ftz.f32, gpus: sm_86}
        expect: "--use_fast_math makes sinf approximate on sm_86"
      - code: flush-to-zero
        facts: {flag: --use_fast_math, gpus: sm_86}
        matches: false

  - id: flush-to-zero
    match: {tool: precision, code: '^flush-to-zero$'}
    say: "{flag} flushes subnormal (denormal) floats to zero on {gpus}, here and in the rest of the file"
    help:
      - text: add -ftz=false if values below 1.2e-38 matter
        when: &implied {facts: {flag: fast.math}}
      - text: drop {flag} if values below 1.2e-38 matter
        when: {unless: *implied}
    explain:
      text: |
        With -ftz=true, which --use_fast_math implies, float arithmetic treats every value below
        about 1.2e-38 as zero, so a difference of two unequal numbers can be zero. It is said once
        for a file, and only with precision=all.
      args: -c main.cu -ftz=true --wrap-precision=all
      right-args: -c main.cu --wrap-precision=all
      wrong: |
        __global__ void square(float *v) { v[threadIdx.x] *= v[threadIdx.x]; }
      right: |
        __global__ void square(float *v) { v[threadIdx.x] *= v[threadIdx.x]; }
    examples:
      - code: flush-to-zero
        facts: {flag: -ftz=true, gpus: sm_86}
        expect: "-ftz=true flushes subnormal"
      - code: approximate-math
        facts: {flag: --use_fast_math, flush: --use_fast_math, operations: sinf, opcodes: sin.approx.ftz.f32, gpus: sm_86}
        matches: false

  - id: tf32-precision
    match: {tool: precision, code: '^tf32-precision$'}
    say: "this product takes its 'float' inputs as TF32 on {gpus}: 10 bits of mantissa, not 23"
    help: use plain float arithmetic if more than 3 digits matter
    explain:
      text: |
        Tensor cores from sm_80 on multiply floats in the TF32 format, which has the range of a
        float and the precision of a half. It is said only with precision=all.
      args: -c main.cu -arch=sm_80 --wrap-precision=all
      wrong: |
        #include <mma.h>
        using namespace nvcuda::wmma;
        __global__ void product(const float *a, const float *b, float *c) {
          fragment<matrix_a, 16, 16, 8, precision::tf32, row_major> left;
          fragment<matrix_b, 16, 16, 8, precision::tf32, row_major> right;
          fragment<accumulator, 16, 16, 8, float> sum;
          fill_fragment(sum, 0.0f);
          load_matrix_sync(left, a, 8);
          load_matrix_sync(right, b, 16);
          mma_sync(sum, left, right, sum);
          store_matrix_sync(c, sum, 16, mem_row_major);
        }
      right: |
        __global__ void product(const float *a, const float *b, float *c) {
          float sum = 0.0f;
          for (int k = 0; k < 8; k++) sum += a[threadIdx.y * 8 + k] * b[k * 16 + threadIdx.x];
          c[threadIdx.y * 16 + threadIdx.x] = sum;
        }
    examples:
      - code: tf32-precision
        facts: {gpus: sm_80}
        expect: "as TF32 on sm_80"
      - code: arch-precision
        facts: {narrow: half, wide: float, gpus: sm_80, others: sm_75}
        matches: false
