// Kernels that sm_75 compiles to nothing, and their look-alikes. Built with -DNDEBUG.
#include <cassert>
#include <cstdio>
#include <nv/target>

#include "empty_helpers.h"

__global__ void bare(int *v) //~ arch-empty-kernel: -arch=sm_80 (
{
#if __CUDA_ARCH__ >= 800
    v[0] = 1;
#endif
}

__global__ void asserts(int *v, int n) //~ arch-empty-kernel: -arch=sm_90 (
{
    int i = threadIdx.x;
    if (i >= n)
        return;
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 900
    (void)v;
    assert(false);
#else
    v[i] = 1;
#endif
    __syncthreads();
}

__global__ void returns(int *v) //~ arch-empty-kernel: -arch=sm_80 (
{
#if __CUDA_ARCH__ < 800
    if (true)
        return;
#endif
    v[0] = 1;
}

__global__ void through_helpers(int *v) { outer(v); } //~ arch-empty-kernel: empty_helpers.h:13

extern "C" __global__ void by_macro(int *v) //~ arch-empty-kernel: -arch=sm_80 (
{
#ifdef HAS_COPIES
    v[0] = 1;
#endif
}

__global__ void by_statement(int *v) { STORE(v); } //~ arch-empty-kernel: -arch=sm_80 (

__global__ void specific(int *v) //~ arch-empty-kernel: -arch=sm_90a (
{
#ifdef __CUDA_ARCH_FEAT_SM90_ALL
    v[0] = 1;
#endif
}

__global__ void by_library(int *v) //~ arch-empty-kernel: -arch=sm_80 (
{
    NV_IF_TARGET(NV_PROVIDES_SM_80, (v[0] = 1;))
}

__global__ void by_constant(int *v) //~ arch-empty-kernel: -arch=sm_80 (
{
    if (arch >= 800)
        v[0] = 1;
}

__global__ void to_come(int *v) //~ arch-empty-kernel: no target of this toolkit
{
#if __CUDA_ARCH__ >= 1380
    v[0] = 1;
#endif
}

#if __CUDA_ARCH__ >= 800
__global__ void stub(int *v) { v[0] = 1; }
#else
__global__ void stub(int *v) {} //~ arch-empty-kernel: -arch=sm_80 (
#endif

__global__ void overloaded(int *v) { v[0] = 1; }
__global__ void overloaded(short *v) //~ arch-empty-kernel: 'overloaded(short*)'
{
#if AT_LEAST(8)
    v[0] = 1;
#endif
}

namespace {
template <class T> __global__ void launched(T *v) //~ arch-empty-kernel: 'launched'
{
#if __CUDA_ARCH__ >= 800
    v[0] = 1;
#endif
}
} // namespace

template <class T> __global__ void never_instantiated(T *v)
{
#if __CUDA_ARCH__ >= 800
    v[0] = 1;
#endif
}

[[maybe_unused]] static __global__ void never_launched(int *v)
{
#if __CUDA_ARCH__ >= 800
    v[0] = 1;
#endif
}

__global__ void warm_up(int *) {}

__global__ void waits()
{
#if __CUDA_ARCH__ >= 800
    __nanosleep(100);
#endif
}

__global__ void traps(int *v)
{
#if __CUDA_ARCH__ >= 800
    v[0] = 1;
#else
    __trap();
#endif
}

__global__ void says_so(int *v)
{
#if __CUDA_ARCH__ >= 800
    v[0] = 1;
#else
    printf("needs sm_80\n");
#endif
}

__global__ void switched_off(int *v)
{
#if defined(WITH_STORES) && __CUDA_ARCH__ >= 800
    v[0] = 1;
#endif
}

template <bool Stores> __global__ void empty_by_design(int *v)
{
    if (Stores) {
#if __CUDA_ARCH__ >= 800
        v[0] = 1;
#else
        v[0] = 2;
#endif
    }
}

void run(int *v)
{
    launched<<<1, 1>>>(v);
    empty_by_design<false><<<1, 1>>>(v);
}

__global__ void two_tests(float *v, const float *w) //~ arch-empty-kernel: or empty_kernels.cu:
{
    float sum = 0;
#if __CUDA_ARCH__ >= 800
    sum = w[0];
#endif
    sum += __shfl_down_sync(~0u, w[threadIdx.x], 1);
#if __CUDA_ARCH__ >= 800
    v[0] = sum;
#endif
}
