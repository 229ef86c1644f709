"""Which edit explains an error. Each case is compiled once, and one compile holds many edits."""

import json
import subprocess
import textwrap

import pytest

pytestmark = pytest.mark.needs("nvcc", "git")


def commit(folder):
    for args in ["init", "-q"], ["add", "-A"], ["commit", "-qm", "first"]:
        subprocess.run(["git", "-c", "user.name=-", "-c", "user.email=-", *args], cwd=folder,
                       check=True)


def write_side(folder, files, left_out):
    """Each file is a diff: a line that starts with '-' is old, and one with '+' is new."""
    for name, text in files.items():
        lines = [line.lstrip("+-") for line in textwrap.dedent(text).splitlines()
                 if not line.startswith(left_out)]
        (folder / name).write_text("\n".join(lines) + "\n")


def errors_after(wrap, folder, files, *args):
    write_side(folder, files, left_out="+")
    commit(folder)
    write_side(folder, files, left_out="-")
    run = subprocess.run([wrap, "-ptx", "-w", "main.cu", "--wrap-format=json", *args], cwd=folder,
                         capture_output=True, text=True, check=False)
    items = map(json.loads, run.stderr.splitlines())
    return [item for item in items if item.get("severity") == "error"]


def words(error):
    return "\n".join([error["message"], *(note["message"] for note in error["notes"])])


def assert_as_marked(errors, folder):
    """`//~ words` is an error that says them, `//~ own` one that names no edit, and `//~ use` a
    further place of the error above, or of the one that `//~ use of words` names."""
    expected = []
    for number, line in enumerate((folder / "main.cu").read_text().splitlines(), 1):
        mark = line.partition("//~ ")[2]
        if mark == "use":
            expected[-1][1].add(number)
        elif mark.startswith("use of "):
            dict(expected)[mark.removeprefix("use of ")].add(number)
        elif mark:
            expected.append((mark, {number}))
    found = [{place["line"] for place in [error, *error["uses"]]} for error in errors]
    assert found == [lines for _, lines in expected], [words(error) for error in errors]
    for error, (mark, _) in zip(errors, expected):
        assert ("edit" in error) == (mark != "own"), words(error)
        assert mark == "own" or mark in words(error), words(error)
        # Only a name that is still declared has a cure to offer.
        assert mark == "own" or "using namespace" in mark or "did you mean" not in words(error)
        assert error["rule"] != "removed-declaration" or not error["fixes"]


GAP = "\n        " * 8
LOCALS = "\n          ".join(f"int i{n};" for n in range(25))
CASES = {
    "parameters": {"main.cu": """\
        -float scale(float v, float gain);
        +float scale(float v, float bias, float gain);
        -void wait(int stream, bool spin);
        +void wait(int stream);
        -void copy(float *to);
        +void copy(double *to);
        -void tile(int size = 4);
        +void tile(int size);
        -template <class T> void fill(T *x);
        +template <int Step, class T> void fill(T *x);
        -template <class T> struct Row {};
        +template <class T, int Width> struct Row {};
        -void show(float *x);
        void show(int *x);
        #define DOUBLED(v) scale(v, 2)
        void first(float *x) {
          scale(1, 2); //~ 'scale' has the new parameter 'float bias'
        -  scale(1, 3);
        +  scale(1, 4); //~ use
          DOUBLED(1); //~ use
          wait(0, true); //~ 'wait' no longer takes 'bool spin'
          copy(x); //~ takes 'double *to' in place of 'float *to'
          tile(); //~ takes 'int size' in place of 'int size = 4'
          fill<float>(x); //~ 'fill' has the new template parameter 'int Step'
          Row<int> row; //~ 'Row' has the new template parameter 'int Width'
          show(x); //~ an overload of 'show' was removed
        -  scale(1, 5);
        +  scale(1); //~ own
        +  scale(1, x, 2); //~ own
        }
        """},
    "classes": {"main.cu": f"""\
        struct Pump {{
        -  Pump(int rate);
        +  Pump(int rate, int head);
        }};{GAP}
        struct Fan {{
        -  void run(int speed);
        +  void run(int speed, int angle);
        }};{GAP}
        struct Belt {{
        -  void run(int speed);
        +  void run(int speed, int load);
        }};{GAP}
        #define _Export
        -class _Export Probe {{ public: int depth; void read(); }};
        +class _Export Sensor {{ public: int depth; void read(); }};
        void start() {{ Pump pump(3); }} //~ 'Pump' has the new parameter 'int head'
        void cool(Fan *fan) {{ fan->run(1); }} //~ the new parameter 'int angle'
        void Fan::run(int speed) {{}} //~ use
        void move(Belt &belt) {{ belt.run(1); }} //~ the new parameter 'int load'
        void Probe::read() {{ //~ 'Probe' was removed, and 'Sensor' stands in its place
          depth = 1;
        }};
        void dive() {{ Probe *probe = nullptr; }} //~ use
        """},
    "definitions": {"main.cu": f"""\
        -using Log = int *;
        +struct Log {{}};{GAP}
        template <class T> struct Pool {{ void grow(); }};
        template <class T> struct Owner {{ void reset(); }};
        struct Tank {{
        -  Tank(int size);
        +  Tank(int size, bool full);{GAP}
        -  Log history();
        +  const Log &history();{GAP}
        -  void pour(int *from, int *spare, int *to, float rate, int *count);
        +  void pour(int *from, int *to, int *count);{GAP}
        -  Owner<int> store;
        +  Pool<int> store;{GAP}
        -  Owner<Pool<int>> spare;
        +  Pool<int> spare;
        }};{GAP}
        template <class T> struct List {{
        -  bool full() const;
        +  bool upper() const;
        }};{GAP}
        -int bind(float *x);
        +void bind(float *x);{GAP}
        -void step(int n, float *x, float *y);
        +void step(float *x, float *y, int *z);{GAP}
        Log Tank::history() {{ return {{}}; }} //~ 'history' has changed from 'Log history()' to
        void Tank::pour( //~ only the definition has 'int *spare' and 'float rate'
            int *from, int *spare, int *to, float rate, int *count) {{}}
        void clear(Tank &tank) {{ tank.store.reset(); }} //~ from 'Owner<int> store' to
        void swap(Tank &tank) {{ tank.spare.release(); }} //~ from 'Owner<Pool<int>> spare' to
        +void drain(Tank &tank) {{ tank.store.shrink(); }} //~ own
        template <class T> bool List<T>::full() const {{ return 1; }} //~ 'upper' stands in
        int bind(float *x) {{ return 0; }} //~ 'bind' has changed from 'int bind(float *x)' to
        void run(float *x) {{ step(1, x, x); }} //~ now takes 'int *z', and no longer 'int n'
        """},
    "every-place": {"main.cu": f"""\
        -void sum(int n, double cut, double alpha);
        +void sum(int n, double *cut, double *alpha, int box);{GAP}
        -void top(long n, float *to, const float low);
        +void top(long n, float low, float *to);{GAP}
        struct Calib {{ int depth; }};
        struct View {{
        -  Calib *calib;
        +  Calib calib;
        }};{GAP}
        struct Base {{
        -  virtual bool pushes();
        }};{GAP}
        struct Spring : Base {{
        -  bool pushes() override;
        }};{GAP}
        -struct Scale {{}};
        template <class T> void apply(T by, int n);{GAP}
        void a(double x) {{
          sum(1,
              x, //~ 'sum' takes
              x  //~ use
          ); //~ use
        }}
        void b(float *x) {{ top(1, x, 0.5f); }} //~ takes its parameters in another order
        int c(View view) {{ return view.calib->depth; }} //~ from 'Calib *calib' to 'Calib calib'
        bool Spring::pushes() {{ return true; }} //~ it was 'bool pushes() override'
        void d() {{
          Scale by; //~ 'Scale' was removed
          apply(by); //~ use
        }}
        """},
    "a-class-that-was-declared-twice": {
        "service.h": "-class Service { void add(int n); };\n+class Meter { void add(int n); };",
        "all.h": "-class Service;\n+",
        # The front end skips only so many lines of a body, and then reads on in it.
        "main.cu": f"""\
        #include "service.h"
        #include "all.h"
        namespace io {{
        void Service::add(int n) {{ //~ 'Meter' stands in its place
          {LOCALS}
          return; //~ use
        }}
        }} //~ use
        """},
    "names": {"main.cu": f"""\
        -#define LANES 32
        +#define WARP 32{GAP}
        -__device__ float g_x, g_y;
        __device__ float g_fx;{GAP}
        +namespace math {{
        int gcd(int a, int b);{GAP}
        int lcm(int a, int b);
        +}}{GAP}
        +struct Size {{ int width, height; }};
        typedef struct {{
        -  int width, height;
        +  Size size;
        }} Image;
        typedef struct {{ int depth; }} Volume;{GAP}
        -enum class Mode {{ fast, exact }};
        +enum class Mode {{ fast, precise }};{GAP}
        -enum Side {{ low, high }};
        +enum class Side {{ low, high }};
        Side top() {{ return high; }} //~ 'high' has moved to 'Side::high'
        int lanes() {{ return LANES; }} //~ 'LANES' was removed, and 'WARP' stands in its place
        __global__ void push() {{
          g_x = 1; //~ in the same edit, 'g_y' was removed
          g_y = 2; //~ use
          g_x += 3; //~ use
        }}
        int a() {{ return gcd(4, 6); }} //~ 'gcd' has moved to 'math::gcd'
        int b() {{ return lcm(4, 6); }} //~ use
        int c(Image image) {{ return image.width; }} //~ 'width' has moved to 'Size::width'
        int d(Image image) {{ return image.height; }} //~ use
        +int e(Volume volume) {{ return volume.width; }} //~ own
        Mode f() {{ return Mode::exact; }} //~ 'precise' stands in its place
        +int g() {{ return not_written_yet(); }} //~ own
        """},
    "locals": {"main.cu": f"""\
        +struct Job {{ float *out; int count; }};{GAP}
        -__global__ void clear(float *out, int count) {{
        +__global__ void clear(Job job) {{
          if (threadIdx.x < count) //~ takes 'Job job' in place of 'float *out' and 'int count'
            out[threadIdx.x] = 0; //~ use
        }}
        void launch(float *x) {{ clear<<<1, 32>>>(x, 32); }} //~ use{GAP}
        float flux(float *u) {{
        -  float left = u[0], right = u[1];
        -  float speed = u[2];
          float sum = left; //~ in the same edit, 'right' was removed; 'speed' was removed
          sum += right * speed; //~ use
          return sum;
        }}{GAP}
        int late(int n) {{
        -  int twice = 2 * n;
          n += twice; //~ own
        +  int twice = 2 * n;
          return n;
        }}
        """},
    "types-and-values": {"main.cu": """\
        -using index_t = int;
        +using index_t = float;
        -constexpr int kTile = 64, kBins = 8;
        +constexpr int kTile = 72, kBins = 9;
        constexpr int kHalf = kTile / 2;
        -#define DEPTH 4
        +#define DEPTH 5
        struct Hit {
        -  double albedo;
        +  float3 albedo;
        };
        int pick(int *x, index_t i) { return x[i]; } //~ 'using index_t = int' to
        static_assert(kHalf % 32 == 0, "warps"); //~ 'kTile' has changed from '64' to '72'
        static_assert(1024 % kTile == 0, "rows"); //~ use
        static_assert(DEPTH % 2 == 0, "pairs"); //~ 'DEPTH' has changed from '4' to '5'
        float shade(Hit hit) { return hit.albedo; } //~ from 'double albedo' to 'float3 albedo'
        bool bright(Hit hit) { return hit.albedo > 1; } //~ use
        +bool dark(Hit hit) { return hit.albedo.x + nullptr; } //~ own
        int broken_before(int *x) { return x[kBins].size; } //~ own
        void retyped() {
        -  int *data = 0;
        +  int data = 0;
          data[kBins] = 1; //~ from 'int *data' to 'int data'
        }
        """},
    "includes": {
        "deep.h": "struct Grid { int cells; };",
        "units.h": '#include "deep.h"\nconstexpr float kLight = 3e8f;',
        "common.h": f"""\
        -#include "units.h"
        struct Grid;{GAP}
        -#include <numeric>
        """,
        "main.cu": """\
        #include "common.h"
        float a() { return kLight; } //~ common.h no longer includes units.h
        int b(Grid *grid) { return grid->cells; } //~ use
        void c(int *x) { std::iota(x, x + 4, 0); } //~ common.h no longer includes numeric
        """},
    "macro-parameters": {"main.cu": """\
        -#define AT(p, i) (p)[i]
        +#define AT(p, i, step) (p)[i * step]
        int a(int *p) { return AT(p, 1); } //~ 'AT' has the new parameter 'step'
        int b(int *p) { return AT(p, 2); } //~ use
        """},
    "constant-for-a-template": {"main.cu": """\
        -constexpr int kEdge = 32;
        +constexpr int kEdge = 40;
        template <int N> void run() { static_assert(N % 32 == 0, "warps"); }
        template <int N> void walk() { static_assert(64 % N == 0, "rows"); }
        void a() { run<kEdge>(); } //~ 'kEdge' has changed from '32' to '40'
        void b() { walk<kEdge>(); } //~ use
        +void c() { run<7>(); } //~ own
        """},
    "execution-space": {"main.cu": """\
        -__device__ float twice(float v) { return 2 * v; }
        +float twice(float v) { return 2 * v; }
        __global__ void a(float *x) { *x = twice(1); } //~ from '__device__ float twice(float v)' to
        __global__ void b(float *x) { *x = twice(2); } //~ use
        """},
    "no-cause": {"main.cu": """\
        -#define CHECK(call) call
        +#define CHECK(call, ...) call; LOG
        #define LOG level++
        -typedef struct node { int up; } Link;
        +typedef struct Node { int parent; } Link;
        void a() { CHECK(a()); } //~ own
        int b(Link *link) { return link->up; } //~ own
        int *c(int *cells, int **rows);
        float rows[4];
        void d() {
        -  int **rows = 0, *spare = 0;
          c(spare, //~ 'spare' was removed
            rows); //~ own
        }
        """},
    "successors": {"main.cu": f"""\
        -#define BLOCK 64
        +#define BLOCK_SHARED 64
        +#define BLOCK_GLOBAL 128{GAP}
        +struct Extra {{ int gain; }};{GAP}
        struct Lamp {{
        -  int gain;
          int id;
        }};{GAP}
        -void mix(int a, int b, int c, int d, int e);
        +void mix({", ".join(f"float *column_{n}" for n in range(12))});
        int a() {{ return BLOCK; }} //~ 'BLOCK_SHARED' and 'BLOCK_GLOBAL' stand in its place
        int b(Lamp lamp) {{ return lamp.gain; }} //~ 'gain' was removed
        void d() {{ mix(0, 0, 0, 0, 0); }} //~ 'mix' has other parameters
        """},
    "one-purpose": {"main.cu": f"""\
        struct Wall {{
        -  bool lit();
        +  bool shines();
        }};{GAP}
        struct Roof {{
        -  bool lit();
        +  bool shines();
        }};{GAP}
        -int *phase, *spare;
        +float *phase;{GAP}
        -void tree_walk();
        +void tree2_walk();{GAP}
        -void tree_prune(int depth);
        +void tree2_prune(int depth);{GAP}
        -void flush();
        +void drain();{GAP}
        +namespace io {{
        +void load();
        +}}
        -void load();{GAP}
        +namespace io {{
        +void save(int slot);
        +}}
        -void save(int slot);{GAP}
        bool a(Wall wall) {{ return wall.lit(); }} //~ 'shines' stands in its place
        bool b(Roof roof) {{ return roof.lit(); }} //~ use
        void c(int *x) {{ phase = x; }} //~ in the same edit, 'spare' was removed
        void d(int *x) {{ spare = x; }} //~ use
        void e() {{ tree_walk(); }} //~ 'tree2_prune' stands in its place
        void f() {{ tree_prune(1); }} //~ use
        void g() {{ flush(); }} //~ 'drain' stands in its place
        void h() {{ load(); }} //~ 'load' has moved to 'io::load'
        void i() {{ save(1); }} //~ use
        """},
    "values-in-braces": {"main.cu": f"""\
        typedef struct {{
        -  char level;
        +  int level, size;
          union {{ int pairs; int tiles; }};
          int *map;
          float *cutoff;
        }} Bounds;{GAP}
        struct Span {{
          int *first;
        -  int *last;
        +  int *end, count;
        }};{GAP}
        struct Pair {{
          int a;
        -  int b;
        }};{GAP}
        struct Cell {{
        -  double2 at;
        +  float2 at;
        }};
        void a(char level, int *map, float *cutoff) {{
          Bounds bounds = {{level, 1,
                           map, //~ member 3 was 'int *map'
                           cutoff}}; //~ use
        }}
        void b(int *x, float *y) {{ Span span = {{x, y}}; }} //~ own
        Pair pairs[] = {{{{1, 2}}}}; //~ now there are only 1
        void c(Cell *cell, double x) {{ cell->at = {{x, x}}; }} //~ from 'double2 at' to 'float2 at'
        """},
    "what-is-at-the-caret": {"main.cu": f"""\
        struct Pool {{
        -  static int depth();
        +  int depth();{GAP}
        -  int size;
        +  int size();{GAP}
        -  static int base(int id);
          int base();
        }};{GAP}
        -__global__ void step(int n);
        +__device__ void step(int n);{GAP}
        -extern int count;
        +extern long count;{GAP}
        struct Safe {{
          int label;
        +private:
          int code, tries;
        }};{GAP}
        -short lanes;
        +int lanes;
        void fill(int n, int *to);
        int a() {{ return Pool::depth(); }} //~ from 'static int depth()' to 'int depth()'
        int b(Pool pool) {{ return pool.size + 1; }} //~ from 'int size' to 'int size()'
        int c() {{ return Pool::base(1); }} //~ an overload of 'base' was removed
        void d() {{ step<<<1, 1>>>(1); }} //~ to '__device__ void step(int n)'
        int count = 0; //~ to 'extern long count'
        void e(float *x) {{ fill(lanes, x); }} //~ own
        int f(Safe safe) {{ return safe.code + safe.label; }} //~ 'code' is no longer public
        int g(Safe safe) {{ return safe.tries; }} //~ use
        """},
    "overloads-and-operators": {"energy.h": """\
        -int total(Vec *v);
        -float energy(Vec *v);
        +int total(Mat *m);
        +float energy(Mat *m);
        """, "main.cu": f"""\
        struct Vec {{ float x; }};
        struct Mat {{ float x; }};
        -Vec operator+(Vec a, Vec b);
        Vec operator-(Vec a, Vec b);{GAP}
        struct Field {{
        -  Field(int n, int size);
          Field(int n);{GAP}
        -  void set(float all);
          void set(int at, float one);
          int n;
        }};{GAP}
        struct Solver {{
        -  virtual void run(int steps);
        +  virtual void run(int steps, bool log);
        }};{GAP}
        struct Timer {{
        -  virtual void stop();
        }};{GAP}
        #include "energy.h"
        template <class F> int apply(F f, int);
        int apply(int);
        float energy(Vec *v) {{ return 0; }}
        Vec a(Vec v) {{ return v + v; }} //~ 'operator+' was removed
        Mat b(Mat m) {{ return m + m; }} //~ own
        Field::Field(int n, int size) //~ an overload of 'Field' was removed
          : n(n) {{}} //~ use
        void Field::set(float all) {{}} //~ it was 'void set(float all)'
        struct Euler : Solver {{
          void run(int steps) override; //~ 'run' has the new parameter 'bool log'
          void stop() override; //~ own
        }};
        int total(Vec *v) {{ return apply(energy, 1); }} //~ 'energy' takes 'Mat *m'
        """},
    "additions": {"main.cu": f"""\
        struct Mesh {{
        -  Mesh &operator=(const Mesh &);
        +  Mesh &operator=(const Mesh &) = default;
        }};{GAP}
        struct Shape {{
          virtual void draw();
        +  virtual float area() = 0;
        }};{GAP}
        struct Lock {{
        +  Lock(int id);
          int id;
        }};{GAP}
        struct Key {{
          Key(int id);
        +  Key(int id, int cut);
        }};{GAP}
        +#define LANES 4{GAP}
        Mesh &Mesh::operator=(const Mesh &) {{ return *this; }} //~ declaration of 'operator='
        void a() {{ Shape shape; }} //~ a declaration of 'area' was added
        void b() {{ Lock lock; }} //~ a declaration of 'Lock' was added
        void c() {{ Key key; }} //~ own
        template <int LANES> void d(); //~ the macro 'LANES' was added
        """},
    "still-declared": {"main.cu": f"""\
        namespace io {{ int level; template <class T> struct Pipe {{}}; int spare; }}
        namespace gfx {{ int mode; }}
        -using namespace io;{GAP}
        +#ifdef FAST
        int fused();
        int packed();
        +#endif{GAP}
        -#define DIM 3
        +#define DIM 2{GAP}
        struct Point {{
          int x;
        #if DIM == 3
          int z;
        #endif
        }};
        #ifdef NEVER
        int unbuilt();
        #endif{GAP}
        -struct Grid {{ int cells; }};
        +struct Grid;{GAP}
        -int late();{GAP}
        -typedef float4 Pixel;
        +struct Pixel {{ float4 color; }};
        int a() {{ return level; }} //~ 'using namespace io;' was removed
        Pipe<int> pipe; //~ use
        int b() {{ return mode; }} //~ own
        int c() {{ return fused(); }} //~ '#ifdef FAST' is new
        int d() {{ return packed(); }} //~ use
        int e(Point point) {{ return point.z; }} //~ the macro 'DIM' has changed
        int f() {{ return unbuilt(); }} //~ own
        int g(Grid *grid) {{ return grid->cells; }} //~ the definition of 'Grid' was removed
        int h() {{ return late(); }} //~ a declaration of 'late' was removed
        int late() {{ return 1; }}
        float i(Pixel *p) {{ return p[0].x; }} //~ from 'typedef float4 Pixel' to 'struct Pixel'
        float j(Pixel *p) {{ return p[0].y; }} //~ use
        """},
    "damage-goes-to-its-cause": {"main.cu": f"""\
        -struct Old {{}};
        +struct New {{}};{GAP}
        struct Field {{
        -  int old_at();
        +  int at();{GAP}
        -  int width;
        }};{GAP}
        struct Texture {{
        -  Texture(int kind, int width);
        +  Texture(float *plane, int kind, int width);
        }};
        template <class... A> void launch(void (*kernel)(A...), A... arguments);
        void kernel(int n, Old old) {{}} //~ 'Old' was removed
        int a(Field field) {{ return field.old_at(); }} //~ 'old_at' was removed
        void b(New now) {{ launch(kernel, 1, now); }} //~ use of 'Old' was removed
        void *c(Field field) {{
          auto width = field.width; //~ 'width' was removed
          return new Texture(1, width); //~ the new parameter 'float *plane'
        }}
        """},
    "every-instantiation-fails": {"main.cu": """\
        template <class T> struct Handle {};
        template <class T> struct Particle {
        -  T *forces[4];
        +  Handle<T> forces[4];
        };
        struct Timer { void init(); };
        template <class T> struct Backend { Particle<T> *p; Timer *timer; void init(); };
        template <class T> void Backend<T>::init() {
          T *first = (T *)p->forces[0]; //~ from 'T *forces[4]' to 'Handle<T> forces[4]'
          T *last = (T *)p->forces[3]; //~ use
        }
        void start(Timer *timer) { timer->init(); }
        template struct Backend<float>;
        template struct Backend<double>;
        """},
    "not-named-in-the-message": {"main.cu": f"""\
        struct Lens {{
          Lens(int zoom);
        -  const int zoom;
        +  const float focus;
        }};{GAP}
        Lens::Lens(int zoom)
          : zoom(zoom) //~ 'zoom' was removed
        {{ //~ use
        }}{GAP}
        -float blur(int x) {{
        +void blur(int x) {{
          if (x) return 0; //~ from 'float blur(int x)' to 'void blur(int x)'
          return x; //~ use
        }}{GAP}
        void grid() {{
        -  int nx = 1;
        -  int ny = 2;
        +  nx = 1; //~ in the same edit, 'ny' was removed
        +  ny = 2; //~ use
        }}{GAP}
        int sum(int n) {{
        -  int a1 = n, b1 = n, c1 = n, d1 = n;
        -  int steps = n;
          n += steps; //~ 'a1', 'b1', 'c1' and 'd1' were removed or changed
          return a1 + b1 + c1 + d1; //~ use
        }}{GAP}
        +int sum(float n) {{ int steps = n; return steps; }}{GAP}
        template <int Mode> struct Fit {{
        -  bool step(int n);
        +  int step(int n, bool last);
        }};
        template <> struct Fit<1> {{
        -  bool step(int n) {{ return n; }}
        +  int step(int n, bool last) {{ return n; }}
        }};{GAP}
        template <int Mode> bool fit() {{
          Fit<Mode> f;
          return f.step(1); //~ 'step' has the new parameter 'bool last'
        }}
        bool fitted = fit<1>();
        """},
    "slip-in-a-declaration": {"main.cu": """\
        struct Cell {
        -  int row;
        +  int row //~ own
          int column;
        };
        int f(Cell cell) { return cell.column; }
        """},
}


@pytest.mark.parametrize("name", CASES)
def test_each_edit_is_one_error_and_a_new_mistake_is_its_own(wrap, tmp_path, name):
    assert_as_marked(errors_after(wrap, tmp_path, CASES[name], "--wrap-probe=thorough"), tmp_path)


def test_nothing_uncertain_is_said_and_no_error_loses_its_words(wrap, tmp_path):
    files = {"main.cu": f"""\
        #ifdef SMALL
        -#define CELLS 1
        #else
        -#define CELLS 64
        #endif{GAP}
        -typedef int count_t;
        -extern "C" void step(count_t n);
        +extern "C" void step(int n, int batch);{GAP}
        struct Layer {{ int state, rank; }};
        int a() {{ return CELLS; }}
        extern "C" void step(count_t n) {{}}{GAP}
        -int b(Layer layer, int state) {{
        +int b(Layer layer, int net) {{
          return state;
        }}{GAP}
        -int packed(int rank) {{
        +int packed(Layer all) {{
          return rank;
        }}
        int c(int threads) {{
        -  return threads;
        +  return thereads;
        }}
        """}

    cells, step, state, packed, threads = errors_after(wrap, tmp_path, files)

    assert "'CELLS' was removed" in words(cells) and "#define" not in words(cells)
    assert any("'C' linkage" in use["message"] for use in step["uses"])
    assert "'int net'" in words(state) and "has a member" not in words(state)
    assert "the parameter 'all' has a member" in words(packed)
    assert "'thereads' in place of 'threads'" in words(threads) and not threads["fixes"]


def test_a_name_in_several_new_lines_is_not_taken_for_a_typo(wrap, tmp_path):
    gone, new, typo = errors_after(wrap, tmp_path, {"main.cu": f"""\
        -int first;
        -int second;{GAP}
        int a() {{ return second; }}
        void b(float *height, float *weight) {{
        +  height0[0] = 1;
        +  height0[1] = 2;
        +  wieght[0] = 3;
        }}
        """})

    assert "it was 'int second', at line 2 of the old main.cu" in words(gone)
    assert "did you mean" not in words(new) and not new["fixes"]
    assert "did you mean 'weight'" in words(typo)


def test_a_line_outside_templates_gets_no_note_on_their_callers(wrap, tmp_path):
    files = {"main.cu": """\
        template <int N> int inner() { return kUnknown(N); }
        int caller() { return inner<1>(); }
        int outer() { return kUnknown; }
        """}

    [error] = errors_after(wrap, tmp_path, files)

    assert error["line"] == 3 and "required by" not in words(error)


def test_without_git_calls_that_miss_one_declaration_alike_are_one_error(wrap, tmp_path):
    files = {"main.cu": """\
        float scale(float v, float gain, float bias);
        void copy(float *to, int count);
        float a(float v) { return scale(v, 2.0f); } //~ own
        float b(float v) { return scale(v, 3.0f); } //~ use
        float c(float v) { return scale(v); } //~ own
        void d(float *x) { copy(x); } //~ own
        void e(int count) { copy(count); } //~ own
        """}

    errors = errors_after(wrap, tmp_path, files, "--wrap-since=off")

    assert_as_marked(errors, tmp_path)
    assert "no argument is left for 'float bias'" in words(errors[0])


def test_an_array_that_lost_a_dimension_is_named(wrap, tmp_path):
    errors = errors_after(wrap, tmp_path, {"main.cu": f"""\
        -char sides[2][4];
        +char sides[8];{GAP}
        int low(int face) {{ return sides[0][face]; }} //~ 'char sides[8]'
        int high(int face) {{ return sides[1][face]; }} //~ use
        """})

    assert_as_marked(errors, tmp_path)


def test_the_old_text_is_quoted_for_what_it_was(wrap, tmp_path):
    overloaded, longer = errors_after(wrap, tmp_path, {"main.cu": f"""\
        -int blocks(int4 size);
        -int blocks(int3 size);{GAP}
        -void hash(int count, int *out);
        +void hash(int count, int* out, int seed);{GAP}
        int a(int3 size) {{ return blocks(size); }}
        void b(int *out) {{ hash(1, out); }}
        """})

    assert "one overload was 'int blocks(int4 size)'" in words(overloaded)
    assert "'hash' has the new parameter 'int seed'" in words(longer)


def test_an_include_that_gave_way_to_a_forward_declaration_is_named(wrap, tmp_path):
    errors = errors_after(wrap, tmp_path, {
        "run.h": "struct Run { float step, heat; };",
        "system.h": '-#include "run.h"\n+struct Run;\nstruct System { Run *run; };',
        "main.cu": """\
        #include "system.h"
        float a(System *all) { return all->run->step; } //~ system.h no longer includes run.h
        float b(System *all) { return all->run->heat; } //~ use
        """})

    assert_as_marked(errors, tmp_path)


def test_unknown_names_of_one_launch_stay_errors_of_their_own(wrap, tmp_path):
    errors = errors_after(wrap, tmp_path, {"main.cu": """\
        __global__ void step(float *x);
        -void run(float *x) { step<<<1, 32>>>(x); }
        +void run(float *x) { step<soft, periodic><<<(1), (32)>>>(x); }
        """})

    assert all(sum(f"'{name}' is undefined" in error["message"] for error in errors) == 1
               for name in ("soft", "periodic")), [words(error) for error in errors]


def test_the_same_words_about_two_tokens_of_a_line_keep_both_places(wrap, tmp_path):
    (error,) = errors_after(wrap, tmp_path, {"main.cu": """\
        -int size(int *x);
        +int size(unsigned *x);
        int both(int *a, int *b) { return size(a) + size(b); }
        """})

    assert [(place["line"], place["column"]) for place in [error, *error["uses"]]] == [
        (2, 40), (2, 50)]


def test_a_long_list_of_uses_names_every_line(wrap, tmp_path):
    source = tmp_path / ("a_long_name_" * 5 + ".cu")
    source.write_text("".join(f"int f{n}() {{ return unknown; }}\n" for n in range(1, 41)))

    said = subprocess.run([wrap, "-ptx", source.name], cwd=tmp_path, capture_output=True, text=True,
                          check=False).stderr

    assert ".cu:2, " + ", ".join(map(str, range(3, 41))) in said


def test_another_missing_name_in_the_statement_of_a_removed_one_is_its_own_error(wrap, tmp_path):
    errors = errors_after(wrap, tmp_path, {"main.cu": """\
        #define GLOBAL(declaration) declaration
        -GLOBAL(int table);
        -int source;
        void copy(int to, int from);
        void f() {
          copy(table, source);
        }
        """})

    assert [("'table'" in error["message"], "edit" in error) for error in errors] == [
        (True, False), (False, True)]


def test_an_alias_under_two_sides_of_an_if_is_not_quoted(wrap, tmp_path):
    (error,) = errors_after(wrap, tmp_path, {"main.cu": """\
        #ifdef WIDE
        -using number = double;
        +using real = double;
        #else
        -using number = float;
        +using real = float;
        #endif
        number x;
        """})

    assert "'number' was removed" in words(error) and "double" not in words(error)
