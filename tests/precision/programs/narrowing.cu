// Doubles that lose their digits on the way to a double result or a difference.
#include <cmath>
#include <cstdio>
#include <type_traits>

#define ROOT(x) sqrtf(x)
typedef float scratch;
struct Pair { float low; double high; };

__device__ float square(float x) { return x * x; }
__device__ float shorten(double x) { return x * 3; } //~ double-narrowed: return double
__device__ __noinline__ float apart(float x) { return x + 1; }

template <class T> __device__ T length(T x, T y)
{
    return sqrtf(x * x + y * y); //~ double-narrowed: call sqrt
}

template <class T> __device__ T twice(T x)
{
    float copy = x; //~ double-narrowed: declare 'copy' as T
    return copy + copy;
}

template <class T> using Short = std::conditional_t<sizeof(T) == 8, float, T>;
template <class T> __device__ T by_alias(T x)
{
    Short<T> copy = x; //~ double-narrowed: 'copy'
    return copy * copy;
}

template <class T> __device__ T only_for_float(T x) { return expf(x); }

__global__ void calls(double *out, const double *in, float *low)
{
    out[0] = sinf(in[0]); //~ double-narrowed: call sin
    out[1] = square(in[1]); //~ double-narrowed: give 'square' a double parameter
    out[2] = shorten(in[2]);
    out[3] = apart(in[3]); //~ double-narrowed: 'apart'
    out[4] = length(in[4], in[5]) + twice(in[6]) + by_alias(in[19]);
    low[0] = length(low[1], low[2]) + twice(low[3]) + only_for_float(low[4]);
    out[5] = in[7] * fmaxf(in[8], 0.0f); //~ double-narrowed: write fmax and 0.0,
    out[9] = fminf(in[14], low[7]); //~ double-narrowed: write fmin and double(low[7]),
    out[10] = fmaxf(sqrtf(in[15]), sqrtf(in[16])); //~ double-narrowed: call fmax and sqrt,
    out[11] = __saturatef(in[17]); //~ double-narrowed: use a function for double
    float sine, cosine;
    sincosf(in[18], &sine, &cosine); //~ double-narrowed: with double variables for its results
    out[12] = sine + cosine;
    out[6] = ROOT(in[9]); //~ double-narrowed: sqrtf
    out[7] = 1.0 +
             __expf(in[10]); //~ double-narrowed: call exp
    double t = threadIdx.x * 0.01;
    out[8] = cosf(t); //~ double-narrowed
    low[5] = square(in[11]);
    if (sqrtf(in[12]) < in[13]) //~ double-narrowed: call sqrt
        low[6] = 0;
}

__global__ void temporaries(double *out, const double *in, int n)
{
    float sum = 0;
    for (int i = 0; i < n; i++)
        sum += in[i]; //~ double-narrowed: 'sum'
    out[0] = sum;
    scratch a = in[1] / in[2]; //~ double-narrowed: 'a'
    float b = a * a;
    atomicAdd(&out[1], b);
    Pair pair;
    pair.low = in[3] * in[4]; //~ double-narrowed: declare 'low' as double
    out[2] = pair.low * in[5];
}

__global__ void through_shared_memory(double *out, const double *in)
{
    __shared__ float tile[32];
    tile[threadIdx.x] = in[threadIdx.x]; //~ double-narrowed: 'tile'
    __syncthreads();
    out[threadIdx.x] = tile[31 - threadIdx.x];
}

__global__ void through_a_local_array(double *out, const double *in, int n)
{
    double corners[8] = {};
    corners[n & 7] = cosf(in[0]) * in[1]; //~ double-narrowed: call cos
    out[0] = corners[threadIdx.x & 7];
}

__global__ void only_printed(const double *in) { printf("%f\n", sqrtf(in[0])); }

template <int N> __global__ void by_number(double *v)
{
    v[N] = fmaxf(v[0], 0.f); //~ double-narrowed: write fmax and 0.0,
}
template __global__ void by_number<1>(double *);
template __global__ void by_number<2>(double *);

template <class Pointer> __global__ void by_pointer(Pointer v)
{
    v[0] = expf(v[1] * 0.1); //~ double-narrowed: would change another instantiation
}
template __global__ void by_pointer(float *);
template __global__ void by_pointer(double *);

struct Point {
    float x, y;
    __device__ Point(double a, double b)
        : x(a), //~ double-narrowed: 'x'
          y(b * 2) {}
    __device__ void move(double by) { this->x += by; } //~ double-narrowed: 'x'
};
__device__ void put(float &place, double value) { place = value; } //~ double-narrowed: 'place'
__device__ void put_output(float &place, double value) { place = value; }
__device__ double read(const float &value) { return value; }

__global__ void indirectly(double *out, const double *in, float *low)
{
    Point point(in[0], in[1]);
    point.move(in[2]);
    low[0] = point.y;
    float a, b = 0, c = 0, &alias = c;
    put(a, in[3]);
    put_output(low[1], in[4]);
    auto gather = [&](double x) { b += x; }; //~ double-narrowed: 'b'
    gather(in[5]);
    alias -= in[6]; //~ double-narrowed: 'alias'
    const float &bound = in[7]; //~ double-narrowed: 'bound'
    out[0] = point.x + a + b + c + bound;
    out[1] = read(in[8]); //~ double-narrowed: 'read'
}

__device__ void wrap(double &gap, double box) { gap -= box * rint(gap / box); }
__device__ float distance(float from, double to) { return to - from; }

__global__ void differences(double *x, double *force, float *low, const double3 *p, int n)
{
    float mine = x[0]; //~ double-narrowed: before it is subtracted
    low[0] = x[n] - mine;
    float left = p[0].y; //~ double-narrowed: 'left'
    float right = p[1].y; //~ double-narrowed: subtract first
    low[1] = right - left + distance(x[1], x[2]); //~ double-narrowed: 'distance'
    float gap = x[3] - x[4], size = fabs(p[2].x - p[3].x);
    double wrapped = x[5] - x[6];
    wrap(wrapped, 10);
    float nearest = wrapped;
    force[0] += gap * expf(-gap) + size + (nearest - gap);
    force[3] += make_float2(x[12] - x[13], 0).x;
    double start = x[7];
    float step = x[8] - start; //~ double-narrowed: 'step'
    force[1] = start + 0.5f * step;
    force[2] = sqrtf(x[9] - x[10]); //~ double-narrowed: call sqrt
    float offset = x[11];
    low[2] = low[3] - offset;
}

template <class T> __global__ void by_size(T *v)
{
    if (sizeof(T) == 4)
        v[0] = sqrtf(v[1]);
    else
        v[0] = sqrt(v[1]);
}
template __global__ void by_size(double *);

__global__ void look_alikes(double *x, float *low, int *keep, double gain, cudaTextureObject_t map)
{
    float first = x[0], second = x[1];
    keep[0] = second - first < low[0];
    float probe = x[2]; //~ double-narrowed: before it is subtracted
    keep[1] = x[3] - probe < low[0];
    float level = low[1] + gain * low[2], beside = low[3] + gain * low[4];
    low[5] = level - beside;
    float place = x[4] * gain;
    x[5] = gain * tex2D<float>(map, place, 0.5f);
}
