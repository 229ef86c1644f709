// Reals through integers, float constants in double code and maxima, each with its look-alikes.
#include <algorithm>
#include <cfloat>
#include <cmath>
#include <limits>

__device__ int next_lane(int value) { return __shfl_down_sync(~0u, value, 1); }
__device__ int lower(int a, int b) { return min(a, b); }
__device__ int weight(float x) { return x * 3; } //~ real-through-integer: make the function return float
__device__ int warp_total(int value)
{
    for (int step = 16; step > 0; step /= 2)
        value += __shfl_xor_sync(~0u, value, step);
    return value;
}
struct Amount {
    int cents;
    __device__ Amount(float x) : cents(x) {} //~ real-through-integer: 'cents'
};
template <class T> __device__ T parked(T x)
{
    long long slot = x; //~ real-through-integer: declare 'slot' as double
    return slot;
}

__global__ void cut(float *v, const float *w, double *d, int n)
{
    v[0] = w[0] - next_lane(w[0]); //~ real-through-integer: in the call of 'next_lane'
    v[1] = weight(w[1]) + lower(w[2], n); //~ real-through-integer: 'lower'
    d[0] = warp_total(d[1]) + parked(d[2]); //~ real-through-integer: a 'double' is cut
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += w[i]; //~ real-through-integer: 'sum'
    sum += w[n]; //~ real-through-integer: 'sum'
    v[2] = sum;
    v[4] = Amount(w[3]).cents;
    __shared__ int tile[32];
    tile[threadIdx.x] = w[threadIdx.x]; //~ real-through-integer: 'tile'
    __syncthreads();
    v[3] = tile[31 - threadIdx.x] * 0.5f;
}

__global__ void whole_on_purpose(float *v, const float *w, int *out, float size)
{
    int cast = (int)w[0], named = static_cast<int>(w[1]), floored = fminf(floorf(w[2]), 7), nearest = w[3] + 0.5f;
    v[0] = float(cast) + float(named) + float(floored) + float(nearest) + next_lane(int(w[4]));
    int row = w[20] * 4, pair = w[21] + row;
    v[20] = w[pair];
    int whole = w[5];
    v[1] = w[5] - whole;
    int cell = w[6];
    v[2] = *(w + cell) * cell;
    int snapped = w[7] / size;
    v[3] = (snapped + 0.5f) * size;
    int kept = w[8];
    out[0] = kept;
    v[4] = kept;
    int lane = w[9];
    v[5] = __shfl_sync(~0u, w[10], lane);
    int count = 0;
    for (int i = 0; i < size; i++)
        count += w[11 + i];
    v[6] = w[0] / (float)count;
}

#define PI 3.14159265f
constexpr float third = 1.0f / 3;
constexpr double gravity = 9.81f; //~ float-constant: write 9.81,
__constant__ double weights[] = {0.5f, 0.3f}; //~ float-constant: write 0.3,
__constant__ double cutoff = 0.3f;
constexpr double two_pi = 6.283185307179586;

template <class T> __device__ T damp(T x) { return x * 0.9f; } //~ float-constant: write T(0.9)
template <class T> __device__ T by_cast(T x) { return x + T(0.3f); } //~ float-constant: 0.3f
template <class T> __device__ T only_float(T x) { return x * 0.9f; }

__global__ void rounded(double *d, const double *in, float *v)
{
    d[0] = 0.1f * in[0]; //~ float-constant: write 0.1,
    d[1] = (4.f / 3.f) * M_PI * in[1]; //~ float-constant: write 4.0 / 3.0,
    d[2] = in[2] * PI; //~ float-constant: 'PI' holds
    d[3] = in[3] * third; //~ float-constant: declare 'third' as double
    d[4] = in[4] * gravity + damp(in[5]) + by_cast(in[6]);
    d[5] = 0.7f * two_pi * in[7]; //~ float-constant: 0.7f
    double rate = 0.05f; //~ float-constant: 0.05f
    d[6] = exp(rate * in[8]) +
           pow(in[9], 1.f / 3); //~ float-constant: write 1.0 / 3,
    d[7] = 6.674e-11f * in[10]; //~ float-constant: 6.674e-11f
    d[8] = weights[threadIdx.x] * in[11];
    v[0] = only_float(v[1]);
}

__global__ void exact_enough(double *d, const double *in, float *v)
{
    const double tolerance = 0.01f;
    d[0] = 0.5f * in[0] + 0.375f - in[1] / 1024.f;
    d[1] = in[2] < 0.1f || fabs(in[3]) < tolerance ? 0 : in[4];
    d[2] = in[5] / (in[6] + 1e-6f) + FLT_EPSILON * in[7] + 1e-8f * in[8];
    d[3] = fmax(in[9], 0.1f * 1.0) + (double)0.3f * in[10];
    d[4] = v[0] * 0.1f + in[11] * v[1] * 0.7f;
    v[2] = in[12] * 0.1f;
    d[5] = in[13] > 0 ? in[13] : 1e30f;
    d[6] = in[14] < -0.99f ? -0.99f : in[14];
    d[7] = in[15] < cutoff ? 0 : in[15];
}

#define GREATER(a, b) ((a) > (b) ? (a) : (b))
__device__ float larger(float a, float b) { return a < b ? b : a; }
__device__ void keep_larger(float &best, float x) { best = fmaxf(best, x); }
__device__ float least_of_all() { return FLT_MIN; } //~ maximum-start: -FLT_MAX
struct Peak {
    float value = FLT_MIN; //~ maximum-start
    __device__ void see(float x) { if (x > value) value = x; }
};
template <class T> __device__ T peak_of(const T *v, int n)
{
    T best = std::numeric_limits<T>::min(); //~ maximum-start: lowest()
    for (int i = 0; i < n; i++)
        best = std::max(best, v[i]);
    return best;
}

__global__ void peaks(float *v, const float *w, double *d, int *where, int n)
{
    float a = FLT_MIN; //~ maximum-start: the smallest positive 'float'
    double b = DBL_MIN; //~ maximum-start: -DBL_MAX
    float c = 1.17549435e-38f; //~ maximum-start
    float e = -FLT_MIN; //~ maximum-start: the negative of FLT_MIN
    float f = least_of_all();
    Peak peak;
    for (int i = 0; i < n; i++) {
        a = GREATER(a, w[i]);
        if (d[i] > b)
            b = d[i], *where = i;
        c = larger(w[i], c);
        keep_larger(e, w[i]);
        f = max(w[i] * 2, f);
        peak.see(w[i]);
    }
    v[0] = a + c + e + f + peak.value + peak_of(w, n);
    d[0] = b;
    float mine = threadIdx.x < n ? w[threadIdx.x] : FLT_MIN; //~ maximum-start
    for (int step = 16; step > 0; step /= 2)
        mine = fmaxf(mine, __shfl_down_sync(~0u, mine, step));
    v[1] = mine;
}

__global__ void guards(float *v, const float *w, int n)
{
    float size = FLT_MIN, scale = FLT_MIN, floor = FLT_MIN, x = w[0];
    for (int i = 0; i < n; i++) {
        size = fmaxf(size, fabsf(w[i]));
        scale = fmaxf(scale, w[i]);
        x = fmaxf(x * w[i], floor);
        float clamped = FLT_MIN;
        clamped = fmaxf(clamped, w[i]);
        v[i] = logf(larger(w[i], FLT_MIN)) + clamped;
    }
    v[0] = size + w[1] / scale + x;
}
