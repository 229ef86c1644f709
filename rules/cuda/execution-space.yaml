# Host code used on the device, and device code used on the host.
version: 1
folds:
  - first: "^calling an? (?:constexpr )?__\\w+__ function\\('.*(?<!\\w){{name}}(?!\\w).*'\\) from"
    then: "^identifier '(?<name>[^'(<]+?) ?(?:[(<].*| const ?)?' is undefined in device code"
    within: line
    because: it is about the same function, which device code cannot call
  - first: "^calling an? __\\w+__ function\\('(?<callee>[^']+)'\\) from"
    then: "^calling an? __\\w+__ function\\('(?<callee>[^']+)'\\) from"
    declared: callee
    within: unit
    because: one function of yours lacks an execution space
  - first: {kind: undefined-in-device-code}
    then: {kind: undefined-in-device-code}
    same: name
    within: function
    because: device code uses one name that only the host has
  # One flag allows every constexpr function.
  - first: &constexpr-call "^calling a constexpr __host__ function\\('(?!operator\\(\\))"
    then: *constexpr-call
    within: unit
    because: one flag allows both calls
  # One class with no device constructor or destructor.
  - first: &lifetime "^(?:calling a __host__ function\\(|identifier )'(?<class>\\w+)(?:<.*>)?::~?(?P=class)\\b"
    then: *lifetime
    within: function
    because: one class's constructor and destructor are for the host
  # The front end warns of a host variable, and the device compiler then lacks it.
  - first: &host-variable "^(?:(?:address of )?a host (?:variable|member)|identifier) '(?<name>[^']+)' (?:cannot be directly|is undefined in device code)"
    then: *host-variable
    within: function
    because: device code uses one host variable
  # A host function that should have been a kernel.
  - first: &intrinsic "^calling a __device__ function\\('(?:__[a-z]|atomic[A-Z])[^']*'\\) from a __host__ function"
    then: *intrinsic
    within: function
    because: one host function holds device code
  - first: "^calling a __device__ function\\('[^']*\\[lambda"
    then: "^calling a __device__ function\\('_Z|^A non-constexpr __device__ function"
    within: line
    because: host code calls one device lambda

rules:
  - id: plain-lambda-on-device
    match:
      - message: &closure "^The closure type for a lambda \\('(?:[^']*->(?<returns>[^']*)|[^']*)', defined at (?<place>[^)]+)\\) cannot be used in the template argument type of a __global__"
        source: &plain '\[[^\]]*\]\s*(?:\([^()]*\)\s*(?:mutable\s*)?(?:->[^{;]+)?)?\{'
        facts: {returns: '^(?!void$|auto$)'}
        set: {space: __host__ __device__}
      - message: *closure
        source: *plain
        set: {space: __device__}
      # Inside Thrust and CUB, the call of the lambda may be all that is reported.
      - message: &lambda-call "^calling a constexpr __host__ function\\('operator\\(\\)'\\) from a __"
        call: 'lambda \[\]\([^()]*\)(?: mutable)?->(?!void|auto)'
        source: *plain
        set: {space: __host__ __device__}
      - {message: *lambda-call, call: 'lambda \[', source: *plain, set: {space: __device__}}
      - {message: *lambda-call, call: 'lambda \[', facts: {raised: library}, set: {elsewhere: __device__}}
      - message: *closure
        set: {elsewhere: __device__}
      - message: "^The closure type for a lambda \\(.*cannot be used in the template argument type of a __global__"
        set: {elsewhere: __device__}
    say:
      - the lambda at {place} runs on the device, but is not marked {space}
      - this lambda runs on the device, but is not marked {space}
      - 'the lambda at {place} cannot be passed to a kernel: it is not a __device__ lambda defined inside a function'
      - 'this lambda cannot be passed to a kernel: it is not a __device__ lambda defined inside a function'
    help:
      - write {space} after its captures, and capture by value
      - define it inside a function as [=] {elsewhere} (...) {{ ... }
      - {text: such a lambda needs --extended-lambda, when: {needs: --extended-lambda}}
      - text: a change to a captured copy is lost; to get a result back, capture a pointer to device memory
        when: {source: '\[(?:[^\]]*,\s*)?&[^\]]*\]\s*[({]'}
    fix:
      - kind: annotate-lambda
        text: '{space}'
        shape: execution-space
        when:
          unless: &captures-this
            - source: '\[(?:[^\]]*,)?\s*this\s*[,\]]'
            - source: '\[\s*=(?![^\]]*\*\s*this)'
              facts: {function: '^(?<class>.+)::'}
              unless: [{facts: {enclosing: '\bstatic\b'}}, {unless: {find: '{class}'}}]
      - kind: annotate-lambda
        text: '{space}'
        when: *captures-this
        catch: if it uses a member, it reads it through the host's 'this'; copy the member to a local variable first
    explain:
      text: >-
        A lambda in host code is a host function unless it says otherwise, and Thrust and CUB run
        what they are given in a kernel. The compiler may suggest --expt-relaxed-constexpr, which
        does not cure this.
      args: -c main.cu --extended-lambda
      wrong: &plain-lambda |
        template <class F> __global__ void apply(F f) { f(); }
        void run(int *p) { apply<<<1, 1>>>([=] { *p = 1; }); }
      right: |
        template <class F> __global__ void apply(F f) { f(); }
        void run(int *p) { apply<<<1, 1>>>([=] __device__ { *p = 1; }); }
    examples:
      - input: |
          main.cu(2): error: The closure type for a lambda ("lambda []()->void", defined at main.cu:2) cannot be used in the template argument type of a __global__ function template instantiation, unless the lambda is defined within a __device__ or __global__ function, or the flag '-extended-lambda' is specified and the lambda is an extended lambda (a __device__ or __host__ __device__ lambda defined within a __host__ or __host__ __device__ function)
                    detected during instantiation of "apply" based on template argument <lambda []()->void> at line 2
        files: {main.cu: *plain-lambda}
        expect: "the lambda at main.cu:2 runs on the device, but is not marked __device__"
      - input: |
          main.cu(3): error: The closure type for a lambda ("lambda [](int)->int", defined at main.cu:1) cannot be used in the template argument type of a __global__ function template instantiation, unless the lambda is defined within a __device__ or __global__ function, or the flag '-extended-lambda' is specified and the lambda is an extended lambda (a __device__ or __host__ __device__ lambda defined within a __host__ or __host__ __device__ function)
                    detected during instantiation of "apply" based on template argument <lambda [](int)->int> at line 3
        files:
          main.cu: |
            auto twice = [] __device__ (int x) { return 2 * x; };
            template <class F> __global__ void apply(F f) { f(1); }
            void run() { apply<<<1, 1>>>(twice); }
        expect: defined inside a function
      - input: |
          /usr/local/cuda/include/cccl/cub/device/device_for.cuh(75): error: calling a constexpr __host__ function("operator()") from a __device__ function("operator()") is not allowed. The experimental flag '--expt-relaxed-constexpr' can be used to allow this.
                    detected during instantiation of "InputIterator thrust::for_each(InputIterator, InputIterator, UnaryFunction) [with InputIterator=thrust::device_ptr<int>, UnaryFunction=lambda [](int &)->void]" at line 1 of a.cu
        files: {a.cu: 'void clear(Ptr a, Ptr b) { thrust::for_each(a, b, [](int &x) { x = 0; }); }'}
        expect: "a.cu:1: this lambda runs on the device, but is not marked __device__"
      - input: |
          a.cu(1): error: The closure type for a lambda ("lambda []()->void", defined at a.cu:1) cannot be used in the template argument type of a __global__ function template instantiation
        files:
          a.cu: |
            void run(int *p) { apply<<<1, 1>>>([=] { *p = 1; }); }
        expect: "fix: __device__"
        lacks: ["suggestion:", "is lost"]
      - input: |
          a.cu(3): error: The closure type for a lambda ("lambda []()->void", defined at a.cu:3) cannot be used in the template argument type of a __global__ function template instantiation
        files:
          a.cu: |
            struct Job {
              int *p;
              void run() { apply<<<1, 1>>>([=] { *p = 1; }); }
            };
        expect: "suggestion: __device__"
        lacks: "fix:"
      - input: |
          a.cu(2): error: The closure type for a lambda ("lambda []()->void", defined at a.cu:2) cannot be used in the template argument type of a __global__ function template instantiation
        files:
          a.cu: |
            namespace job {
            void run(int *p) { apply<<<1, 1>>>([=] { *p = 1; }); }
            }
        expect: "fix: __device__"
      - input: |
          a.cu(1): error: The closure type for a lambda ("lambda []()->void", defined at a.cu:1) cannot be used in the template argument type of a __global__ function template instantiation
        files:
          a.cu: |
            void run(int n) { apply<<<1, 1>>>([&] { ++n; }); }
        expect: "a change to a captured copy is lost"
      - input: |
          a.cu(1): error: calling a constexpr __host__ function("operator()") from a __global__ function("apply") is not allowed. The experimental flag '--expt-relaxed-constexpr' can be used to allow this.
                    detected during instantiation of "void apply(F) [with F=std::negate<int>]" at line 2
        matches: false

  - id: constexpr-host-function
    match:
      - message: &constexpr "^calling a constexpr __host__ function\\('(?<name>[^']+)'\\) from"
        find: '{name}'
        unless: {source: 'std::'}
        facts: {declaration: '^(?!.*__device__).*\bconstexpr\b'}
        set: {own: '{name}'}
      - message: *constexpr
        # For a lambda, the flag is no cure.
        unless: {facts: {name: '^operator\(\)$'}, frame: 'lambda \['}
    say: "'{name}' is a constexpr __host__ function, which device code may call only with --expt-relaxed-constexpr"
    note:
      - text: "CUDA's own '{name}' takes arguments that are all float or all double; these are not, so the host library's was chosen"
        when: &math-of-other-types
          facts: {name: '^(?:a?(?:sin|cos|tan)h?|atan2|exp(?:2|m1)?|log(?:2|10|1p|b)?|pow|sqrt|cbrt|hypot|erfc?|[lt]gamma|fabs|fmod|remainder|fmin|fmax|fdim|fma|floor|ceil|trunc|l{0,2}r(?:ound|int)|nearbyint|copysign|nextafter)$'}
          unless: {facts: {own: '.'}}
    help:
      - {text: add --expt-relaxed-constexpr to the nvcc command, when: {needs: --expt-relaxed-constexpr}}
      - text: "or convert them to one type: with the flag the call works in double, while {name}f stays in float"
        when: *math-of-other-types
      - {text: "or mark '{own}' __host__ __device__", at: declaration}
      - text: the flag moves no data; the elements of a std::vector or std::string stay in host memory
        when: {facts: {name: '^(?:operator\[\]|at|data|c_str|front|back|c?begin|c?end|(?:push|emplace)_back)$'}, unless: {facts: {own: '.'}}}
    fix: {kind: flag, text: --expt-relaxed-constexpr}
    explain:
      text: >-
        constexpr does not make a function available on the device. This is what stops std::min,
        std::array and std::numeric_limits in a kernel. The flag lets device code call every
        constexpr function; the versions in cuda::std need no flag.
      right-args: -c main.cu --expt-relaxed-constexpr
      wrong: &constexpr-own |
        constexpr int twice(int x) { return 2 * x; }
        __global__ void kernel(int *p) { *p = twice(*p); }
      right: *constexpr-own
    examples:
      - input: |
          main.cu(2): error: calling a constexpr __host__ function("max") from a __global__ function("kernel") is not allowed. The experimental flag '--expt-relaxed-constexpr' can be used to allow this.
        expect: "'max' is a constexpr __host__ function"
      - input: |
          main.cu(2): error: calling a constexpr __host__ function("twice") from a __global__ function("kernel") is not allowed. The experimental flag '--expt-relaxed-constexpr' can be used to allow this.
        files: {main.cu: *constexpr-own}
        expect: "or mark 'twice' __host__ __device__"
      - input: |
          main.cu(1): error: calling a constexpr __host__ function("operator()") from a __global__ function("apply") is not allowed. The experimental flag '--expt-relaxed-constexpr' can be used to allow this.
                    detected during instantiation of "void apply(F) [with F=lambda []()->void]" at line 2
        matches: false
      - input: |
          a.cu(2): error: calling a constexpr __host__ function("operator[]") from a __global__ function("apply") is not allowed. The experimental flag '--expt-relaxed-constexpr' can be used to allow this.
        expect: "stay in host memory"
      - input: |
          a.cu(2): error: calling a constexpr __host__ function("min") from a __global__ function("apply") is not allowed. The experimental flag '--expt-relaxed-constexpr' can be used to allow this.
        expect: "fix: --expt-relaxed-constexpr"
        lacks: ["host memory", "all float"]
      - input: |
          a.cu(2): error: calling a constexpr __host__ function("fmax") from a __global__ function("apply") is not allowed. The experimental flag '--expt-relaxed-constexpr' can be used to allow this.
        expect: ["all float or all double", "fmaxf stays in float"]

  - id: functor-not-on-device
    match:
      message: "^calling a __host__ function\\('(?<signature>(?:[^'(]* )??(?<functor>[\\w:]+)(?:<[^']*?>)? ?::operator ?\\(\\)[^']*)'\\) from"
      find: '{signature}'
    say: "'{functor}::operator()' runs in device code, but is a __host__ function"
    help: {text: "mark it __host__ __device__, if its body can run on the device", at: declaration}
    fix: {kind: annotate-function, subject: '{signature}', text: __host__ __device__, shape: execution-space}
    explain:
      text: >-
        Thrust, CUB and kernel templates call a functor on the device, so its operator() must be
        compiled for the device. A function with no execution space is host-only.
      wrong: &functor |
        struct Twice { int operator()(int x) const { return 2 * x; } };
        template <class F> __global__ void apply(int *p, F f) { *p = f(*p); }
        void run(int *p) { apply<<<1, 1>>>(p, Twice{}); }
      right: |
        struct Twice { __host__ __device__ int operator()(int x) const { return 2 * x; } };
        template <class F> __global__ void apply(int *p, F f) { *p = f(*p); }
        void run(int *p) { apply<<<1, 1>>>(p, Twice{}); }
    examples:
      - input: |
          main.cu(2): error: calling a __host__ function("Twice::operator ()(int) const") from a __global__ function("apply<    ::Twice> ") is not allowed
        files: {main.cu: *functor}
        expect: "'Twice::operator()' runs in device code"
      - input: |
          a.cu(2): error: calling a __host__ function("Twice::apply(int) const") from a __global__ function("kernel") is not allowed
        files:
          a.cu: |
            struct Twice { int apply(int x) const { return 2 * x; } };
            __global__ void kernel(int *p, Twice f) { *p = f.apply(*p); }
        matches: false

  - id: host-function-in-device-code
    match:
      - message: &host-call "^calling a (?:__host__|host) function ?\\('(?<signature>[^']+)'\\) from a (?:__host__ )?__(?:global|device)__"
        find: '{signature}'
        facts: {declaration: '^(?!.*__device__)'}
        set: {name: '{signature|name}'}
      - kind: undefined-in-device-code
        find: '{name}'
        facts: {name: '^(?<signature>[\w:]+)$', declaration: '^(?!.*__device__).*\('}
      # Some calls are reported with no name: take the one at the caret, or the statement's only one.
      - message: &nameless '^calling a __host__ function from a __host__ __device__ function'
        source: '^[^(]*?(?<![\w:.>])(?<name>[\w:]+)\s*\([^(]*$'
        find: '{name}'
        facts: {declaration: '^(?!.*__device__)'}
        set: {signature: '{name}'}
      - message: *nameless
        source: '(?s)(?<statement>.+)'
        facts: {echo: '^(?<tail>\(.*)', statement: '(?<name>[\w:]+)\s*{{tail}}'}
        unless: {unless: {find: '{name}'}}
        set: {signature: '{name}'}
    say: "'{name}' is a __host__ function and cannot be called from device code"
    help:
      - text: "mark '{name}' __host__ __device__, if its body can run on the device"
        when: &no-launcher {unless: {facts: {launched: .}}}
      - "it launches the kernel '{launched}', so call it from host code"
      - text: its destructor needs the same
        when:
          facts: {name: '\b(?<class>\w+)::(?P=class)$'}
          unless: {unless: {find: '{class}::~{class}', facts: {declaration: '^(?!.*(?:__device__|= ?default))'}}}
    note: {text: it is declared here with no __device__, at: declaration}
    fix: {kind: annotate-function, subject: '{signature}', text: __host__ __device__, shape: execution-space, when: *no-launcher}
    explain:
      text: >-
        A function with no execution space is compiled for the host alone. From a __host__
        __device__ function the call may be only a warning, but the kernel that reaches it does not
        work.
      wrong: &host-fn |
        int twice(int x) { return 2 * x; }
        __global__ void kernel(int *p) { *p = twice(*p); }
      right: |
        __host__ __device__ int twice(int x) { return 2 * x; }
        __global__ void kernel(int *p) { *p = twice(*p); }
    examples:
      - input: |
          a.cu(3): error: calling a __host__ function("run()") from a __global__ function("outer") is not allowed
        files:
          a.cu: |
            __global__ void inner() {}
            void run() { inner<<<1, 1>>>(); }
            __global__ void outer() { run(); }
        expect: "it launches the kernel 'inner'"
        lacks: __host__ __device__
      - input: |
          main.cu(2): error: calling a __host__ function("twice(int)") from a __global__ function("kernel") is not allowed

          main.cu(2): error: identifier "twice" is undefined in device code
        files: {main.cu: *host-fn}
        expect: "main.cu:2: 'twice' is a __host__ function"
      - input: |
          main.cu(2): warning #20011-D: calling a __host__ function("twice(int)") from a __host__ __device__ function("four_times<int> ") is not allowed
        files:
          main.cu: |
            int twice(int x) { return 2 * x; }
            template <class T> __host__ __device__ T four_times(T x) { return 2 * twice(x); }
            __global__ void kernel(int *p) { *p = four_times(*p); }
        expect: "mark 'twice' __host__ __device__"
      - input: |
          a.cu(4): error: calling a __host__ function from a __host__ __device__ function is not allowed
        files:
          a.cu: &nameless-source |
            int twice(int x) { return 2 * x; }
            struct Grow {
              __host__ __device__ int operator()(int x) {
                return twice(x);
              }
              __host__ __device__ int both(int x) {
                return abs(x) + twice(x + 1);
              }
            };
        expect: "'twice' is a __host__ function"
      - input: |
          a.cu(7): error: calling a __host__ function from a __host__ __device__ function is not allowed
                return abs(x) + twice(x + 1);
                                     ^
        files: {a.cu: *nameless-source}
        expect: "'twice' is a __host__ function"
      - input: |
          a.cu(7): error: calling a __host__ function from a __host__ __device__ function is not allowed
        files: {a.cu: *nameless-source}
        matches: false

  - id: host-only-call
    match:
      - message: *host-call
        facts: {raised: user}
        set: {name: '{signature|name}'}
      - message: *nameless
        source: '(?s)(?<statement>.+)'
        facts: {echo: '^(?<tail>\(.*)', statement: '(?<name>[\w:]+)\s*{{tail}}', raised: user}
    say: "'{name}' is a __host__ function and cannot be called from device code"
    help: if it is yours and can run on the device, mark it __host__ __device__; if not, call it on the host and pass the result
    explain:
      text: >-
        Only functions that are marked __device__ are compiled for the GPU. A library that was not
        written for CUDA has none.
      args: -ptx main.cu
      wrong: |
        #include <cstring>
        __global__ void kernel(char *p) { *p = strlen(p); }
      right: |
        __global__ void kernel(char *p, size_t length) { *p = length; }
    examples:
      - input: |
          main.cu(2): error: calling a __host__ function("strlen") from a __global__ function("kernel") is not allowed
        expect: "'strlen' is a __host__ function"
      - input: |
          /usr/local/cuda/include/cccl/thrust/detail/function.h(44): error: calling a __host__ function("strlen") from a __device__ function("kernel") is not allowed
        matches: false

  - id: host-variable-in-device-code
    match:
      - message: "^(?:address of )?a host (?:variable|member) '(?<name>[^']+)' cannot be directly"
      - kind: undefined-in-device-code
        facts: &plain-name {name: '^[\w:]+$'}
        source: '\b(?:min|max|clamp)\((?:[^()]*,)?\s*{{name}}\s*[,)]'
        set: {hint: 'pass a copy, such as +{name}: a reference to it needs its address'}
      - kind: undefined-in-device-code
        facts: *plain-name
        unless: [{find: '{name}'}, {source: '{{name}}\s*[(<]'}, {facts: {raised: library}}, {facts: {name: '^(?:std|thrust|cuda|cub)::'}}]
    say: "'{name}' is a host variable, so it is undefined in device code"
    help:
      - text: pass a pointer to device memory, or make it a __device__ variable, which the host reads with cudaMemcpyFromSymbol
        when: &written
          - message: cannot be directly written
          - source: '(?<![\w.>*]){{name}}(?:\.\w+|\[[^\]]*\])*\s*(?:(?:[-+*/%&|^]|<<|>>)?=(?!=)|\+\+|--)|(?:\+\+|--|\batomic\w+\(\s*&?)\s*{{name}}\b'
      - text: pass its value as an argument, or keep it in a __constant__ or __device__ variable
        when: {unless: *written}
      - "if it is a scalar constant, {hint}"
    explain:
      text: >-
        A variable outside a function lives in host memory unless it is marked __device__,
        __constant__ or __managed__. Device code may use the value of a constant scalar, but not its
        address, and so not a constant array with a run-time index.
      args: -ptx main.cu
      wrong: |
        float gain = 2;
        __global__ void kernel(float *p) { *p *= gain; }
      right: |
        __constant__ float gain = 2;
        __global__ void kernel(float *p) { *p *= gain; }
    examples:
      - input: |
          main.cu(2): error: identifier "gain" is undefined in device code
        expect: "'gain' is a host variable"
      - input: |
          main.cu(2): error: identifier "taps" is undefined in device code
        expect: __constant__
      - input: |
          main.cu(4): error: identifier "limit" is undefined in device code
        files:
          main.cu: |
            #include <algorithm>
            constexpr int limit = 8;
            __global__ void kernel(int *p) {
              *p = std::min(*p, limit);
            }
        expect: "+limit"
      - input: |
          main.cu(2): error: identifier "twice" is undefined in device code
        files: {main.cu: *host-fn}
        matches: false
      - input: |
          a.cu(2): error: identifier "total" is undefined in device code
        files:
          a.cu: |
            int total;
            __global__ void kernel(int *p) { atomicAdd(&total, *p); }
        expect: "cudaMemcpyFromSymbol"
        lacks: ["pass its value", "__constant__"]
      - input: |
          a.cu(2): error: identifier "total" is undefined in device code
        files:
          a.cu: |
            int total;
            __global__ void kernel(int *p) { *p = total == 0; }
        expect: "pass its value"
        lacks: "cudaMemcpyFromSymbol"

  - id: intrinsic-in-host-code
    match:
      message: "^calling a __device__ function\\('(?<name>__[a-z]\\w+|atomic[A-Z]\\w+)[^']*'\\) from a __host__ function\\('(?<caller>[^']+)'\\)"
      unless: {find: '{name}'}
    say: "'{name}' is a __device__ function, but '{caller}' is a __host__ function"
    help:
      - text: move this code into a kernel, and launch that
        when: [{facts: {caller: '^main$'}}, &launcher {find: '{function}', facts: {launched: .}}]
      - text: "mark '{caller}' __device__, if only device code calls it"
        # A kernel is a free function that returns void.
        when: &no-kernel
          - {facts: {caller: '^operator\b'}}
          - {facts: {caller: '^(?!main$)', enclosing: '^(?!.*\bvoid\s+[\w:]+\s*[(<])'}, unless: *launcher}
          - {facts: {function: '^(?<class>.+)::'}, unless: [{unless: {find: '{class}'}}, *launcher]}
      - text: "mark '{caller}' __global__ if it is a kernel, or __device__ if a kernel calls it"
        when: {facts: {caller: '^(?!main$)'}, unless: [*launcher, {unless: {unless: *no-kernel}}]}
    explain:
      text: >-
        Atomics, barriers and the other intrinsics are GPU instructions. A function with no
        execution space is a host function and cannot use them.
      wrong: |
        void step(int *p) {
          atomicAdd(p, 1);
          __syncthreads();
        }
      right: |
        __device__ void step(int *p) {
          atomicAdd(p, 1);
          __syncthreads();
        }
    examples:
      - input: |
          main.cu(2): error: calling a __device__ function("atomicAdd(int *, int)") from a __host__ function("step") is not allowed

          main.cu(3): error: calling a __device__ function("__syncthreads") from a __host__ function("step") is not allowed
        expect: "mark 'step' __global__"
      - input: |
          a.cu(1): error: calling a __device__ function("__syncthreads") from a __host__ function("main") is not allowed
        files:
          a.cu: |
            int main() { __syncthreads(); }
        expect: "move this code into a kernel"
        lacks: "mark 'main'"
      - input: |
          a.cu(1): error: calling a __device__ function("atomicAdd(int *, int)") from a __host__ function("next") is not allowed
        files:
          a.cu: |
            int next(int *p) { return atomicAdd(p, 1); }
        expect: "mark 'next' __device__"
        lacks: "__global__"
      - input: |
          a.cu(1): error: calling a __device__ function("atomicAdd(int *, int)") from a __host__ function("add") is not allowed
        files:
          a.cu: |
            struct Tally { void add(int *p) { atomicAdd(p, 1); } };
        expect: "mark 'add' __device__"
        lacks: "__global__"
      - input: |
          a.cu(2): error: calling a __device__ function("atomicTwice(int)") from a __host__ function("run") is not allowed
        files:
          a.cu: |
            __device__ int atomicTwice(int x) { return 2 * x; }
            int run() { return atomicTwice(1); }
        matches: false

  - id: device-lambda-on-host
    match: {message: "^calling a __device__ function\\('[^']*\\[lambda[^']*'\\) from a __host__ function"}
    say: a __device__ lambda cannot be called from a __host__ function
    help: mark the lambda __host__ __device__, if its body can run on the host
    explain:
      text: >-
        Host code may create a __device__ lambda and hand it to a kernel, but its body is compiled
        for the device alone.
      args: -c main.cu --extended-lambda
      wrong: |
        int run() { auto twice = [] __device__ (int x) { return 2 * x; }; return twice(1); }
      right: |
        int run() { auto twice = [] __host__ __device__ (int x) { return 2 * x; }; return twice(1); }
    examples:
      - input: |
          main.cu(1): error: calling a __device__ function("run()::[lambda(int) (instance 1)]::operator ()(int) const") from a __host__ function("run") is not allowed

          main.cu(1): error: calling a __device__ function("_ZZ3runvENKUl1?E_clE1?") from a __host__ function("run") is not allowed

          main.cu(1): error: A non-constexpr __device__ function ("operator()") with "auto" deduced return type cannot be directly referenced outside the bodies of device functions, except if the reference is absent when __CUDA_ARCH__ is undefined
        expect: mark the lambda __host__ __device__
      - input: |
          a.cu(2): error: calling a __device__ function("Twice::operator ()(int) const") from a __host__ function("run") is not allowed
        matches: false

  - id: device-function-in-host-code
    match:
      - message: "^calling a __device__ function\\('(?<signature>[^']+)'\\) from a (?<space>__host__(?: __device__)?) function"
        find: '{signature}'
        unless: {source: '<<<'}
    say: "'{signature|name}' is a __device__ function and cannot be called from a {space} function"
    help:
      - {text: "mark '{signature|name}' __host__ __device__, if its body can run on the host", at: declaration}
      - text: or call it from a kernel, and launch that
        when: [{facts: {function: '^main$'}}, *launcher]
      - text: "or make '{function}' __device__ alone, if only device code calls it"
        when:
          facts: {function: '^(?!main$)'}
          unless:
            - *launcher
            - &can-be-kernel {facts: {space: '^__host__$', function: '^(?!main$)\w+$', enclosing: '\bvoid\s+\w+\s*\('}, unless: *launcher}
      - text: "or mark '{function}' __global__ if it is a kernel, or __device__ if a kernel calls it"
        when: *can-be-kernel
    fix:
      - kind: annotate-function
        subject: '{signature}'
        text: __host__ __device__
        shape: execution-space
        when: {unless: &takes-pointer {facts: {signature: '\(.*\*'}}}
      - kind: annotate-function
        subject: '{signature}'
        text: __host__ __device__
        when: *takes-pointer
        catch: it then runs on the CPU, where it cannot use a pointer to device memory
    explain:
      text: >-
        A __device__ function is compiled for the GPU alone. Host code reaches it only by launching
        a kernel that calls it.
      wrong: &dev-from-host |
        __device__ int twice(int x) { return 2 * x; }
        int main() { return twice(0); }
      right: |
        __host__ __device__ int twice(int x) { return 2 * x; }
        int main() { return twice(0); }
    examples:
      - input: |
          a.cu(4): error: calling a __device__ function("rank()") from a __host__ function("run") is not allowed
        files:
          a.cu: |
            __device__ int rank() { return 0; }
            __global__ void step(int) {}
            void run() {
              int first = rank();
              step<<<1, 1>>>(first);
            }
        expect: call it from a kernel
        lacks: ["mark 'run'", "make 'run'"]
      - input: |
          main.cu(2): error: calling a __device__ function("twice(int)") from a __host__ function("main") is not allowed
        files: {main.cu: *dev-from-host}
        expect: "'twice' is a __device__ function"
      - input: |
          main.cu(2): error: calling a __device__ function("twice(int)") from a __host__ __device__ function("four_times") is not allowed
        files:
          main.cu: |
            __device__ int twice(int x) { return 2 * x; }
            __host__ __device__ int four_times(int x) { return 2 * twice(x); }
            int main() { return four_times(0); }
        expect: from a __host__ __device__ function
      - input: |
          main.cu(2): error: calling a __device__ function("fill(int *)") from a __host__ function("run") is not allowed
        files:
          main.cu: |
            __device__ void fill(int *p) { *p = 1; }
            void run(int *p) { fill<<<1, 1>>>(p); }
        matches: false
      - input: |
          a.cu(2): error: calling a __device__ function("twice(int)") from a __host__ function("main") is not allowed
        files:
          a.cu: |
            __device__ int twice(int x) { return 2 * x; }
            int main() { return twice(0); }
        expect: ["call it from a kernel", "fix: twice(int)"]
        lacks: ["'main'", "suggestion:"]
      - input: |
          a.cu(2): error: calling a __device__ function("twice(int)") from a __host__ function("four") is not allowed
        files:
          a.cu: |
            __device__ int twice(int x) { return 2 * x; }
            int four() { return twice(2); }
        expect: "make 'four' __device__ alone"
        lacks: "__global__"
      - input: |
          a.cu(2): error: calling a __device__ function("fill(int *)") from a __host__ function("run") is not allowed
        files:
          a.cu: |
            __device__ void fill(int *p) { *p = 1; }
            void run(int *p) { fill(p); }
        expect: ["mark 'run' __global__", "suggestion: fill(int *)"]
        lacks: "fix:"

  - id: device-variable-in-host-code
    match:
      - message: "^a (?<space>__(?:device|constant)__) variable '(?<name>[^']+)' cannot be directly read in a host function"
        set: {verb: read, copy: 'cudaMemcpyFromSymbol(&value, {name}, sizeof value)'}
      - message: "^a (?<space>__(?:device|constant)__) variable '(?<name>[^']+)' cannot be directly written in a host function"
        set: {verb: write, copy: 'cudaMemcpyToSymbol({name}, &value, sizeof value)'}
    say: "a host function cannot {verb} the {space} variable '{name}' directly"
    help:
      - use {copy}
      - text: for a part of an array or a struct, add its offset in bytes as a fourth argument
        when: {source: '\b{{name}}\s*[\[.]'}
    explain:
      text: >-
        The variable is in device memory; under its name, host code sees only a placeholder. Copy to
        or from it, or declare it __managed__.
      wrong: |
        __device__ int counter;
        int read() {
          return counter;
        }
      right: |
        __device__ int counter;
        int read() {
          int value;
          cudaMemcpyFromSymbol(&value, counter, sizeof value);
          return value;
        }
    examples:
      - input: |
          main.cu(3): warning #20091-D: a __device__ variable "counter" cannot be directly read in a host function
        expect: "cudaMemcpyFromSymbol(&value, counter, sizeof value)"
      - input: |
          a.cu(2): warning #20092-D: a __device__ variable "bins" cannot be directly written in a host function
        files:
          a.cu: |
            __device__ int bins[4];
            void set() { bins[1] = 2; }
        expect: "offset in bytes"
      - input: |
          a.cu(2): warning #20092-D: a __device__ variable "bins" cannot be directly written in a host function
        files:
          a.cu: |
            __device__ int bins;
            void set() { bins = 2; }
        expect: "cudaMemcpyToSymbol(bins"
        lacks: "offset"
      - input: |
          a.cu(2): warning #20092-D: a __shared__ variable "bins" cannot be directly written in a host function
        matches: false

  - id: override-execution-space
    match:
      message: "^execution space mismatch: overridden entity \\(function '(?<base>[^']+)'\\) is a (?<base_space>.+?) function, but overriding entity \\(function '(?<name>[^']+)'\\) is a (?<space>.+?) function"
    say: "execution space mismatch: '{name|name}' is {space}, but overrides '{base|name}', which is {base_space}"
    help: give both the same execution space
    explain:
      text: >-
        A virtual call may reach any override, so all of them must exist wherever the base's
        function does. An object whose virtual functions run on the device must also be constructed
        there.
      args: -ptx main.cu
      wrong: |
        struct Shape { virtual float area() const = 0; };
        struct Square : Shape { __device__ float area() const override { return 1; } };
      right: |
        struct Shape { __device__ virtual float area() const = 0; };
        struct Square : Shape { __device__ float area() const override { return 1; } };
    examples:
      - input: |
          main.cu(2): error: execution space mismatch: overridden entity (function "Shape::area") is a __host__ function, but overriding entity (function "Square::area") is a __device__ function
        expect: "'Square::area' is __device__, but overrides 'Shape::area', which is __host__"
      - input: |
          a.cu(2): error: exception specification for virtual function "Square::area" is incompatible with that of overridden function "Shape::area"
        matches: false

  - id: overload-on-execution-space
    match:
      message: "^function '(?<name>[\\w:]+)[^']*' has already been defined"
      source: '^\s*(?:inline |static )*(?<space>__device__|__host__) (?!.*?__(?:host|device)__)'
      facts: {raised: user}
      unless: [{message: 'previous definition at line \d+ of '}, {facts: {name: ^atomic}}]
    note: nvcc does not tell functions apart by __host__ and __device__
    help: if this is meant for the other side, write one __host__ __device__ function and choose inside it with '#ifdef __CUDA_ARCH__'
    explain:
      text: >-
        The execution space is no part of a function's signature, so a __host__ and a __device__
        function with the same parameters are one function defined twice.
      args: -ptx main.cu
      wrong: &h-overload-space |
        __host__ float twice(float x) { return 2 * x; }
        __device__ float twice(float x) { return x + x; }
      right: |
        __host__ __device__ float twice(float x) {
        #ifdef __CUDA_ARCH__
          return x + x;
        #else
          return 2 * x;
        #endif
        }
    examples:
      - input: |
          main.cu(2): error: function "twice" has already been defined (previous definition at line 1)
        files: {main.cu: *h-overload-space}
        expect: "#ifdef __CUDA_ARCH__"
      - input: |
          main.cu(1): error: function "atomicAdd(double *, double)" has already been defined (previous definition at line 93 of /usr/local/cuda/include/sm_60_atomic_functions.h)
        files:
          main.cu: |
            __device__ double atomicAdd(double *address, double value) { return *address += value; }
        matches: false
