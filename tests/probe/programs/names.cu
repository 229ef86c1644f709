#define TILE_WIDTH 16
namespace geo {
struct Shape { int corners; };
struct Box : Shape { int width; };
enum class Mode { Fast, Exact };
int perimeter(int);
}
typedef struct { float alpha; } Options;
struct Grid {
  int columns;
  int area();
};
int Grid::area() { return colums; } //~ did you mean 'columns'?
void unrelated(int stride) {}
void run(geo::Box box, Options options, float *x) {
  box.corner = 4; //~ did you mean 'corners'?
  options.alhpa = 1; //~ did you mean 'alpha'?
  geo::Mode mode = geo::Mode::Exakt; //~ did you mean 'Exact'?
  perimeter(1); //~ did you mean 'geo::perimeter'?
  x[0] = TILE_WIDHT; //~ did you mean 'TILE_WIDTH'?
  x[1] = strides; //~ !did you mean
  x[2] = j; //~ !did you mean
  cudaMemcpy(x, x, 4, cudaMemcpyHostToDevic); //~ did you mean 'cudaMemcpyHostToDevice'?
  cudaStreamCreateWithFlags(0, cudaStreamNonblocking); //~ did you mean 'cudaStreamNonBlocking'?
}
float circle = M_PPI; //~ did you mean 'M_PI'?
int release = cudart_version; //~ did you mean 'CUDART_VERSION'?
void fill_cpu(int);
float lane_max(float);
void siblings(int row_idx) {
  fill_gpu(1); //~ !did you mean
  lane_maxi(1); //~ !did you mean
  lane_maxx(1); //~ did you mean 'lane_max'?
  fill_cpu(row_ixd); //~ did you mean 'row_idx'?
}
void walk(int n, tree root); //~ !did you mean
void weigh(int n, flaot mass); //~ did you mean 'float'?
void scattered(float a, float b, int n) {
  lane_max(a, b, n); //~ passes 3 arguments; !surplus
}
#define PAIR(a, b) make_int2(a, b)
float paired = PAIR(1, 2); //~ 'int2'; !is a macro
void buffers(int n) {
  Hopper<double> a(n); //~ 'Hopper' is undefined
  Hopper<float> b(n), c(n);
  n = 1 +; //~ expected an expression
}
