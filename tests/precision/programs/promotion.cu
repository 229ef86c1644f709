// Every kind of accidental double. A mark names the finding that its line must get.
#include <cmath>
#include "constants.h"

#define KERNEL(name) __global__ void name(float *v, const float *w, int n)
typedef float real;
using index_t = unsigned;
constexpr auto drag = 0.47;

struct Body {
    __device__ float energy() const { return 0.51 * mass * speed; } //~ double-promotion: 0.51f
    __device__ void slow();
    __device__ Body &operator*=(float k) { speed *= k * 1.1; return *this; } //~ double-promotion
    __device__ Body(float m) : mass(m * 1.1), speed{0} {} //~ double-promotion
    float mass, speed;
    double age;
};

__device__ void Body::slow() { speed -= 0.1 * speed; } //~ double-promotion

template <typename T> __device__ T ease(T t)
{
    return t * t * (3.1 - 2.0 * t); //~ double-promotion: write T(3.1) and T(2.0)
}

template <class T, int N> __global__ void smooth(T *v, int n)
{
    T mean = 0;
    for (int i = 0; i < n; i += N)
        mean = mean * 0.9 + v[i]; //~ double-promotion: write T(0.9)
    v[0] = mean;
}
template __global__ void smooth<float, 2>(float *, int);
template __global__ void smooth<double, 2>(double *, int);

template <class F> __global__ void apply(float *v, F f) { v[threadIdx.x] = f(v[threadIdx.x]); }

__device__ __noinline__ float apart(float x) { return x / 3.3; } //~ double-promotion

KERNEL(literals)
{
    v[0] = w[0] * 0.1 + 1.3; //~ double-promotion: write 0.1f and 1.3f
    v[1] += 1e-3; //~ double-promotion: write 1e-3f
    v[2] = w[2] > 0.3 ? 1.0f : 2.0f; //~ double-promotion: write 0.3f
    v[3] = (n ? w[3] : 0.0) * w[4]; //~ double-promotion: write 0.0f
    v[4] = 1.0 / (1.0f + w[5]) * w[6]; //~ double-promotion: write 1.0f
    v[5] = w[7] * w[8] +
           .25 * w[9] + //~ double-promotion: write .25f
           w[10];
    v[6] = (float)n / 255.1; //~ double-promotion
    v[7] = n * 0.01; //~ double-promotion: an integer is promoted
    v[(int)(w[11] * 0.7)] = 0; //~ double-promotion
    real r = w[12], s = r * 0.6; //~ double-promotion: write 0.6f
    auto t = w[13] * 0.8; //~ double-promotion
    v[8] = s + t;
    while (fabsf(r) > 1e-6) //~ double-promotion: write 1e-6f
        r *= w[14];
    for (float x = 0; x < w[15]; x += 0.1) //~ double-promotion
        v[9] += x * r;
    v[10] = w[16] * drag; //~ double-promotion: write 0.47f at promotion.cu:8
    atomicAdd(&v[11], w[17] * 0.2); //~ double-promotion
}

KERNEL(macros)
{
    v[0] = w[GRID] * STEP * GAIN; //~ double-promotion: write 0.018f
    v[1] = TWICE_GAIN * w[1]; //~ double-promotion: 'GAIN' stands for 0.018
    v[2] = w[2] * M_PI / 180.0f; //~ double-promotion: write (float)M_PI
    v[3] = BLEND(w[3], w[4]); //~ double-promotion: write 0.3f
    v[4] = SQUARE(w[5] + 0.1); //~ double-promotion: write 0.1f
    v[5] = SQUARE(w[6]
                  - 0.2); //~ double-promotion: write 0.2f
    v[6] = 2.0 * M_PI * w[7]; //~ double-promotion: write 2.0f and (float)M_PI
}

KERNEL(functions)
{
    v[0] = pow(w[0], 3); //~ double-promotion: write w[0] * w[0] * w[0]
    v[1] = std::pow(w[1], 1.5); //~ double-promotion: write 1.5f
    v[2] = exp(-w[2] * w[2] / 2.0); //~ double-promotion: expf
    v[3] = sin(w[3] * 0.1); //~ double-promotion: write 0.1f
    v[4] = sqrt(2.0) * w[4]; //~ double-promotion: write 2.0f
    v[5] = max(w[5], 0.1) * w[6]; //~ double-promotion: write 0.1f
    v[6] = sinf(w[7] * 0.1); //~ double-promotion: write 0.1f
    v[7] = 1.0 / (1.0 + expf(-w[8])); //~ double-promotion
    v[8] = ease(w[9]) + apart(w[10]) + luma(make_float3(w[11], w[12], w[13]));
    auto halve = [&](float x) { return x * 0.51f + w[14] * 0.3; }; //~ double-promotion
    v[9] = halve(w[15]);
}

__global__ void members(Body *b, float4 *p, double *ages, const double *in)
{
    b[0].mass = b[1].energy();
    b[2].slow();
    b[4] = Body(p->z);
    b[3] *= p->w;
    p[1].x = p[2].y * 0.1; //~ double-promotion
    b->speed = b->mass * 0.3; //~ double-promotion
    ages[0] = ease(in[0]) + p[2].y;
}

void launch(float *v)
{
    apply<<<1, 32>>>(v, [] __device__(float x) { return x * 0.1; }); //~ double-promotion
    apply<<<1, 32>>>(v, [] __device__(auto x) -> float {
        return x + 0.7; //~ double-promotion
    });
    v[0] = never_called_on_the_device(v[0]);
}

__global__ void until_small(float *v)
{
    do {
        v[0] *= v[1];
    }
    while (v[0] > 0.131); //~ double-promotion: write 0.131f
    do
        v[2] *= v[3];
    while (v[2] > 0.171); //~ double-promotion: write 0.171f
}

__global__ void shared_subexpression(float *v, const float *w, float g)
{
    v[0] = (2.0 / (g - 1.0)) * w[0]; //~ double-promotion
    v[1] = powf(w[1], 2.0 / (g - 1.0)); //~ double-promotion: write 2.0f and 1.0f
    v[2] = 3.0 * g + 5.0; //~ double-promotion
    v[3] = (3.0 * g + 5.0) / w[2]; //~ double-promotion
}
