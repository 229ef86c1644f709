# The wording of the findings of the group `target`: code that -arch silently leaves out.
version: 1
rules:
  - id: arch-empty-kernel
    match:
      - {tool: precision, code: '^arch-empty-kernel$', facts: {by_default: .}, set: {built: "{gpus}, the default target"}}
      - {tool: precision, code: '^arch-empty-kernel$', set: {built: "{gpus}"}}
    say: "the kernel '{kernel}' stores nothing on {built}: a launch does nothing, and reports no error"
    note:
      - "a test of the target leaves its code out, at {branch}"
      - "a newer GPU runs the same PTX, since __CUDA_ARCH__ is fixed when compiling, here by {virtual}"
    help:
      - text: "build with -arch=sm_{keeper} (arch=compute_{keeper}), which gives it a body; or call __trap() on the other side of the test, so that a launch fails"
        when: {unless: &one-of-several {facts: {kernel: '\('}}}
      # A trap would also stop the instantiations that work.
      - {text: "build with -arch=sm_{keeper} (arch=compute_{keeper}), which gives it a body", when: *one-of-several}
      - text: no target of this toolkit gives it a body; use a newer one, or call __trap() on the other side of the test
        when: {unless: {facts: {keeper: .}}}
    explain:
      text: |
        __CUDA_ARCH__ is the target that the code is compiled for, not the GPU that runs it. With no
        -arch, CUDA 13 builds for sm_75 and CUDA 12 for sm_52, and a newer GPU runs that PTX. So a
        kernel whose work stands under a test for a newer target starts, does nothing and returns
        cudaSuccess. assert(false) on the other side is no help under -DNDEBUG. There is no warning
        if any target of the build has the body, or if the other side traps or prints. If the host
        never launches the kernel in this build, put "// nvcc-wrap: ignore[arch-empty-kernel]"
        above the line with its name.
      args: -c main.cu -arch=sm_75
      right-args: -c main.cu -arch=sm_80
      wrong: &votes |
        __global__ void count(unsigned *total, const unsigned *vote) {
        #if __CUDA_ARCH__ >= 800
          *total = __reduce_add_sync(~0u, vote[threadIdx.x]);
        #endif
        }
      right: *votes
    examples:
      - code: arch-empty-kernel
        facts: {kernel: count, gpus: sm_75, by_default: "yes", keeper: "80", branch: "a.cu:2", virtual: compute_75}
        expect: ["'count' stores nothing on sm_75, the default target", "-arch=sm_80", "the same PTX", __trap]
        lacks: no target of this toolkit
      - code: arch-empty-kernel
        facts: {kernel: "void count<half>(half*)", gpus: sm_75, keeper: "80"}
        expect: "-arch=sm_80"
        lacks: __trap
      - code: arch-empty-kernel
        facts: {kernel: count, gpus: sm_90}
        expect: no target of this toolkit
      - code: arch-precision
        facts: {name: total_t, narrow: float, wide: double, gpus: sm_75, keeper: "80"}
        matches: false

  - id: arch-test-in-host
    match: {tool: precision, code: '^arch-test-in-host$'}
    say:
      - "the host function '{function}' uses '{name}', which this test makes differ on {gpus}: __CUDA_ARCH__ is not defined in host code"
      - "__CUDA_ARCH__ is not defined in host code, so in '{function}' this test always has the same answer, whatever the GPU"
      - "__CUDA_ARCH__ is not defined in host code, so the host never gets the '{subject}' that this test has for new GPUs"
      - "__CUDA_ARCH__ is not defined in host code, so this test always has the same answer there, whatever the GPU"
    note:
      - {text: "the host uses it at {host_use}", when: {facts: {name: .}}}
      - {text: "only device code gets the answer for {gpus}", when: {unless: {facts: {name: .}}}}
    help:
      - "ask at run time: cudaDeviceGetAttribute gives the GPU's compute capability, and ptxVersion from cudaFuncGetAttributes the target of a kernel"
      - "or use one value for both, such as a -D of your own"
    explain:
      text: |
        nvcc reads a file once for each target and once more for the host, and defines
        __CUDA_ARCH__ only for the targets. In an #if, a name that is not defined is 0. So a host
        function takes the side for the oldest GPU under every -arch, and a constant that such a
        test chooses has one value in the launch and another in the kernel. There is no warning for
        __host__ __device__ functions, for a constant that only device code uses, or for a test
        that names the host's case, as "!defined(__CUDA_ARCH__) || ..." does.
      args: -c main.cu -arch=sm_80
      wrong: |
        __global__ void fill(float *v) { v[threadIdx.x] = 1; }
        void run(float *v) {
        #if __CUDA_ARCH__ >= 800
          fill<<<1, 1024>>>(v);
        #else
          fill<<<1, 256>>>(v);
        #endif
        }
      right: |
        __global__ void fill(float *v) { v[threadIdx.x] = 1; }
        void run(float *v, int device) {
          int major;
          cudaDeviceGetAttribute(&major, cudaDevAttrComputeCapabilityMajor, device);
          fill<<<1, major >= 8 ? 1024 : 256>>>(v);
        }
    examples:
      - code: arch-test-in-host
        facts: {function: run, gpus: sm_80, host_use: "a.cu:3"}
        expect: ["not defined in host code, so in 'run'", "the answer for sm_80"]
        lacks: the host uses it
      - code: arch-test-in-host
        facts: {function: run, name: THREADS, gpus: sm_80, host_use: "a.cu:9"}
        expect: ["'run' uses 'THREADS'", "the host uses it at a.cu:9"]
      - code: host-precision
        facts: {name: real, narrow: float, wide: double, gpus: sm_86}
        matches: false

  - id: arch-test-impossible
    match: {tool: precision, code: '^arch-test-impossible$'}
    say:
      - "'{name}' is not defined, so this test never sees the target"
      - "this comparison of __CUDA_ARCH__ with {value} is true on {holds} GPU"
      - "this test of __CUDA_ARCH__ is true on {holds} GPU"
      - "no value of __CUDA_ARCH__ leads to this side of the #if"
    note:
      - {text: "__CUDA_ARCH__ is a multiple of ten, such as 750 for sm_75 and 1200 for sm_120", when: {facts: {flaw: constant}}}
      - {text: "an earlier side of the same #if takes every target that it would", when: {facts: {flaw: shadowed}}}
      - {text: "#ifdef asks only whether the name is defined, and ignores the comparison", when: {facts: {flaw: ifdef}}}
    help:
      - {standing: likeness, text: "'__CUDA_ARCH__'", when: {facts: {flaw: misspelt}}}
      - {text: "write {value}0 if sm_{value} is meant", when: {facts: {value: '^(?:[1-9]\d|1[0-2]\d)$'}}}
      - {text: "test CUDART_VERSION if the toolkit's release is meant", when: {facts: {value: '^\d{4,}$'}}}
      - {text: "put the side for the newest targets first", when: {facts: {flaw: shadowed}}}
      - {text: "write #if in place of #ifdef", when: {facts: {flaw: ifdef}}}
      - text: "check && against ||, and the direction of each comparison: a range is written as __CUDA_ARCH__ >= 700 && __CUDA_ARCH__ < 800"
        when: {facts: {flaw: contradiction}}
    explain:
      text: |
        The preprocessor takes a name that it does not know as 0, and compares any numbers without
        a word. So a test with _CUDA_ARCH__, with 80 for 800, with a toolkit's version, or with parts
        that exclude each other compiles, and gives every GPU the same side. There is no warning for
        "> 0", for the macro divided by 10, or for a limit that all of today's targets pass.
      args: -c main.cu -arch=sm_75
      wrong: |
        __global__ void copy(float *out, const float *in) {
        #if __CUDA_ARCH__ >= 80
          *out = __ldg(in);
        #else
          *out = *in;
        #endif
        }
      right: |
        __global__ void copy(float *out, const float *in) {
        #if __CUDA_ARCH__ >= 800
          *out = __ldg(in);
        #else
          *out = *in;
        #endif
        }
    examples:
      - code: arch-test-impossible
        facts: {flaw: constant, value: "80", holds: every}
        expect: ["with 80 is true on every GPU", "write 800 if sm_80 is meant"]
      - code: arch-test-impossible
        facts: {flaw: misspelt, name: _CUDA_ARCH__}
        expect: ["'_CUDA_ARCH__' is not defined", "did you mean '__CUDA_ARCH__'?"]
      - code: arch-test-in-host
        facts: {function: run}
        matches: false
