#include <sys/types.h>

#ifdef TRACE
__device__ int steps;
#define DEPTH 4
#else
#define QUIET 1
#endif
#if 1
int kept;
#else
int spare;
#endif

namespace tiles {
template <class T> void clear(T *cells);
}

template <class T, int Kind> struct Table;
template <class T> struct Table<T, 0> { void put(T key, T value); };
template <class T> struct Table<T, 1> { void put(T key); };

__global__ void step(int *out) {
#ifdef TRACE
  int start = 0;
#endif
  steps++; //~ stands under '#ifdef TRACE'; main.cu:4
  out[0] = DEPTH; //~ stands under '#ifdef TRACE'; main.cu:5
  out[1] = start; //~ stands under '#ifdef TRACE'; main.cu:25
}

void run(int *cells) {
  kept = spare; //~ another side of '#if 1'
  cells[0] = start; //~ undefined; !stands under
  grid::clear(cells); //~ did you mean 'tiles::clear'?
  KeyT key; //~ undefined; !key_t
}

template <class T> void Table<T, 1>::put(T key, T value) {} //~ have 2 and 1 parameters; main.cu:21
