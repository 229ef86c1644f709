# Programs that fail after the compilers. A line that ends in "//~ RULE: TEXT" must get one
# diagnostic of that rule that holds the text, and `unplaced` lists those that have no line. There
# may be no other. `before` is a command that prepares the files; `says` must be in the output too.

shared-memory-in-a-called-function:
  args: -rdc=true -dlink main.cu
  says: "'big' takes 78.2 KiB"
  main.cu: |
    __device__ __noinline__ float stage(int i) {
      __shared__ float small[8];
      __shared__ float big[20000];  //~ shared-memory-limit: kernel 'run' needs
      small[i] = big[i] = i;
      __syncthreads();
      return big[i + 1] + small[i + 1];
    }
    static __global__ void run(float *v) { *v = stage(threadIdx.x); }
    void launch() { run<<<1, 1>>>(0); }

shared-memory-for-instances-and-targets:
  args: -c main.cu -gencode arch=compute_75,code=sm_75 -gencode arch=compute_80,code=sm_80 -t2
  says: [the same goes for 'tile<, "sm_75, sm_80"]
  main.cu: |
    template <int N> __global__ void tile(float *v) {
      __shared__ float cells[N];  //~ shared-memory-limit: kernel 'tile<
      cells[threadIdx.x] = 1; __syncthreads(); *v = cells[threadIdx.x + 1];
    }
    namespace { __global__ void other(float *v) {
      __shared__ float cells[30720];  //~ shared-memory-limit: 120 KiB
      cells[threadIdx.x] = 1; __syncthreads(); *v = cells[threadIdx.x + 1];
    } }
    void launch() { tile<20000><<<1, 1>>>(0); tile<40000><<<1, 1>>>(0); other<<<1, 1>>>(0); }

shared-memory-of-two-kernels:
  main.cu: |
    __shared__ int cells[20000];  //~ shared-memory-limit: the same goes for
    extern "C" __global__ void a(int *v) { cells[v[0]] = 1; __syncthreads(); v[1] = cells[1]; }
    __global__ void b(int *v) { cells[v[0]] = 2; __syncthreads(); v[1] = cells[1]; }

shared-memory-in-a-ptx-input:
  before: nvcc -ptx -lineinfo main.cu
  args: -cubin main.ptx
  main.cu: |
    // The PTX names the kernel's line, but not the array's.
    __global__ void run(int *v) {  //~ shared-memory-limit: 'cells' takes
      __shared__ int cells[20000];
      cells[v[0]] = 1; __syncthreads(); v[1] = cells[1];
    }

constant-memory:
  main.cu: |
    #include "tables.cuh"
    __constant__ float few[16];
    __global__ void look(float *v) { *v = maps::many[threadIdx.x] + few[threadIdx.x]; }
  tables.cuh: |
    namespace maps {
    __constant__ float many[32768];  //~ constant-memory-limit: 'many' takes 128 KiB
    }

constant-memory-over-two-files:
  args: -rdc=true -dlink main.cu other.cu
  main.cu: |
    __constant__ float first[8192];
    __global__ void a(float *v) { *v = first[threadIdx.x]; }
    void launch_a() { a<<<1, 1>>>(0); }
  other.cu: |
    __constant__ float second[10240];  //~ constant-memory-limit: 'second' takes 40 KiB, 'first'
    __global__ void b(float *v) { *v = second[threadIdx.x]; }
    void launch_b() { b<<<1, 1>>>(0); }

overloaded-kernel-under-werror:
  args: -c main.cu -Xptxas -Werror
  main.cu: |
    __global__ void clear(int *v) { *v = 0; }
    __global__ void __launch_bounds__(1024, 4) clear(float *v) { *v = 0; }  //~ launch-bounds-out-of-range: 'clear'

separate-asm-mistakes:
  main.cu: |
    __global__ void run(int *i, float *f) {
      asm("add.s32 %0, %0, %0;" : "+f"(f[0]));  //~ asm-operand-mismatch: 'add'
      asm("add.s32 %0, %0, 1;" : "+r"(i[0]));
      asm("add.s32 %0, %0, 1, 2;" : "+r"(i[1]));  //~ asm-operand-mismatch: 'add'
      asm("add.s32 %0, step, 1;" : "=r"(i[2]));  //~ asm-unknown-name: 'step'
      asm("ld.global.v4.f32 %0, [%1];" : "=f"(f[1]) : "l"(f));  //~ asm-rejected: vector
    }

asm-in-macros:
  args: -c main.cu -arch=sm_75
  main.cu: |
    #define TWICE(x) asm("add.s32 %0, %0, %0;" : "+f"(x))  //~ asm-operand-mismatch: used here (main.cu:5)
    #define APPLY(op, x) asm(op ".s32 %0, %0, 1, 2;" : "+r"(x))
    #define TOTAL(x) asm("redux.sync.add.u32 %0, %0, 0xffffffff;" : "+r"(x))
    __global__ void run(float *f, int *i) {
      TWICE(f[0]);
      TWICE(f[1]);
      APPLY("sub", i[0]);  //~ asm-operand-mismatch: 'sub'
      TOTAL(i[1]);  //~ needs-newer-target: 'redux' requires sm_80
    }

asm-inlined-often:
  args: -c main.cu -lineinfo
  main.cu: |
    __device__ void twice(float &x) {
      asm("add.s32 %0, %0, %0;" : "+f"(x));  //~ asm-operand-mismatch: called from here
    }
    __global__ void run(float *v) { twice(v[0]); twice(v[1]); twice(v[2]); }

asm-with-an-open-brace:
  main.cu: |
    __global__ void first(int *v) {
      asm volatile("{ .reg .b32 t; mov.b32 t, 1;");  //~ asm-syntax: braces
      asm volatile("membar.gl;");
    }
    __global__ void second(int *v) { *v = 1; }

asm-that-only-declares:
  args: -c main.cu --keep
  main.cu: |
    __global__ void run(int *v) {
      asm volatile(".reg .b32 t;");
      *v = 1;
      asm volatile(".reg .b32 t;");  //~ asm-duplicate-name: 't'
    }

asm-with-a-line-in-the-message:
  main.cu: |
    __global__ void load(int *v) {
      v[2] = 0;
      asm("ld.global.s32 %0, [%1];" : "=r"(v[0]) : "r"(v[1]));  //~ asm-32-bit-address: "l"
    }

library-asm-that-is-not-inlined:
  args: -c main.cu -G -arch=sm_75 -isystem vendor
  main.cu: |
    #include <total.cuh>
    __global__ void run(unsigned *v) {
      v[1] = 0;
      v[0] = total(v[0]);  //~ needs-newer-target: 'redux' requires sm_80
    }
  vendor/total.cuh: |
    __device__ unsigned total(unsigned x) {
      asm("redux.sync.add.u32 %0, %0, 0xffffffff;" : "+r"(x));
      return x;
    }

asm-over-several-lines:
  args: -c main.cu -arch=sm_90
  main.cu: |
    __global__ void run(int *v) {
      v[1] = 0;
      asm volatile("wgmma.fence.sync.aligned; // %0"  //~ architecture-specific: sm_90a
                   :
                   : "r"(v[0]));
    }

virtual-architecture-below-the-real-one:
  args: -c main.cu -gencode arch=compute_75,code=sm_86
  main.cu: |
    __global__ void run() {
      asm volatile("cp.async.commit_group;");
      asm volatile("barrier.cluster.arrive;");  //~ needs-newer-target: compiled for compute_75
    }

unresolved-operator:
  main.cu: |
    struct Vec { float x; __device__ Vec operator+(Vec) const; };
    __global__ void run(Vec *v) {
      v[3].x = v[4].x + 1;
      v[0] = v[1] + v[2];  //~ device-function-unresolved: 'Vec::operator+(Vec) const'
    }

unresolved-with-qualified-parameters:
  main.cu: |
    __device__ float first(float *v, int n);
    __global__ void run(float *v) { *v = first(v, 1); }  //~ device-function-unresolved: other.cu:1
  other.cu: |
    __device__ float first(float *__restrict__ v, const int n) { return v[n]; }

unresolved-virtual-function:
  main.cu: |
    struct Shape {
      __device__ virtual float area() const;  //~ device-function-unresolved: 'Shape::area() const'
    };
    __global__ void make(Shape **s) { *s = new Shape; }

runtime-call-in-a-macro:
  main.cu: |
    #define CHECK() if (cudaGetLastError()) return
    __global__ void run(int *v) {
      v[0] = 1;
      CHECK();  //~ device-runtime-not-linked: 'cudaGetLastError'
      v[1] = 1;
    }

device-symbols:
  args: -rdc=true -dlink main.cu other.cu
  main.cu: |
    extern __device__ int total;
    __device__ int forgot_space(int);
    struct Grid { __device__ int size() const; };
    __global__ void run(int *v, Grid grid) {
      v[0] = total;  //~ undefined-device-symbol: 'total'
      v[1] = forgot_space(1);  //~ definition-does-not-match: other.cu:1 is a host function
      v[2] = grid.size();  //~ definition-does-not-match: define it as 'Grid::size'
    }
    void launch() { run<<<1, 1>>>(0, {}); }
  other.cu: |
    int forgot_space(int x) { return x; }
    struct Grid { __device__ int size() const; };
    __device__ int size() { return 1; }

host-symbols:
  args: -O2 main.cu other.cpp plain.c
  main.cu: |
    int scale(int), hidden(int);
    int scale(float);
    int add(int a, int b);
    struct Pool { Pool(); static int count; };
    template <class T> struct Row { void fill(T); void clear(); };
    int main() {
      Row<int> row;
      row.fill(1);  //~ template-not-instantiated: instantiation of 'Row<int>' to other.cpp
      row.clear();
      int sum = scale(1);
      sum += scale(1.f);  //~ undefined-symbol: 'scale(float)'
      sum += add(1, 2);  //~ c-linkage-mismatch: plain.c:1
      sum += hidden(3);  //~ definition-does-not-match: is static
      Pool pool;  //~ undefined-symbol: 'Pool::Pool()'
      return sum + Pool::count;  //~ undefined-symbol: 'Pool::count'
    }
  other.cpp: |
    int scale(int x) { return x; }
    int scale(double x) { return x; }
    static int hidden(int x) { return x; }
    template <class T> struct Row { void fill(T); void clear(); };
    template <class T> void Row<T>::fill(T) {}
    template <class T> void Row<T>::clear() {}
  plain.c: |
    int add(int a, int b) { return a + b; }

source-left-out-of-the-link:
  says: "sharpen()' (main.cu:5)"
  args: main.cu
  main.cu: |
    #include "blur.h"
    int main() {
      blur(1);  //~ undefined-symbol: add blur.cu
      blur(2);
      sharpen();
    }
  blur.h: void blur(int radius); void sharpen();
  blur.cu: void blur(int radius) {} void sharpen() {}

library-called-through-a-macro-name:
  args: main.cu
  says: the same goes for 'cuInit'
  main.cu: |
    #include <cuda.h>
    int main() {
      CUdeviceptr pointer;
      cuMemAlloc(&pointer, 4);  //~ library-not-linked: add -lcuda
      return cuInit(0);
    }

link-only:
  before: nvcc -c src/main.cu -MD -o main.o
  args: main.o -Xcompiler -fuse-ld=gold
  src/main.cu: |
    void blur(int radius);
    void unused();
    int main() {
      blur(1);  //~ undefined-symbol: 'blur(int)'
    }

device-link-only:
  before: nvcc -dc main.cu
  args: -dlink main.o
  main.cu: |
    __device__ int next(int);
    __global__ void run(int *v) {
      *v = next(1);  //~ undefined-device-symbol: 'next(int)'
    }
    void launch() { run<<<1, 1>>>(0); }

definitions-in-a-header:
  args: main.cu other.cu
  main.cu: |
    #include "common.cuh"
    int main() {}
    void own() {}
  other.cu: |
    #include "common.cuh"
    void own() {}  //~ multiple-definition: the other one is here (main.cu:3)
  common.cuh: |
    int counter = 0;  //~ defined-in-header: 'extern'
    int twice(int x) { return 2 * x; }  //~ defined-in-header: 'inline'
    __global__ void fill(int *v) { *v = 1; }  //~ defined-in-header: the kernel

source-included-and-compiled:
  args: -rdc=true -dlink main.cu steps.cu
  main.cu: '#include "steps.cu"'
  steps.cu: |
    __device__ int up(int x) { return x + 1; } __device__ int down(int x) { return x - 1; }  //~ multiple-definition: steps.cu is compiled twice

arch-too-old:
  args: -c main.cu -arch=sm_30
  unplaced: ["arch-too-old: which supports sm_"]

arch-too-new:
  args: -c main.cu -gencode arch=compute_300,code=sm_300
  unplaced: ["arch-too-new: -arch=sm_"]

arch-misspelt:
  args: -c main.cu -arch=8.6
  unplaced: ["arch-unknown: write sm_86"]

option-that-swallows-a-file:
  args: -c -rdc main.cu
  unplaced: ["option-value: '-rdc main.cu' needs true or false"]
