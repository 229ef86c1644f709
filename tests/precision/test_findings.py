"""Each program gets exactly the findings that its `//~ RULE: words` marks name."""

import os
import re

import pytest

pytestmark = pytest.mark.needs("nvcc")

MARK = re.compile(r"//~ ([a-z0-9-]+)(?:: (.*))?")
TWO_TARGETS = "-gencode arch=compute_75,code=sm_75 -gencode arch=compute_86,code=sm_86"

PROGRAMS = [
    ("promotion.cu constants.h", "-c -arch=sm_86 --extended-lambda"),
    ("fixes.cu", "-fatbin -arch=compute_86 --expt-relaxed-constexpr"),
    ("concepts.cu", "-fatbin -arch=compute_86 -std=c++20"),
    ("by_trait.cu", "-fatbin -arch=compute_75"),
    ("deliberate.cu", "-c -arch=sm_86"),
    ("narrowing.cu", "-c -arch=sm_80 --wrap-precision=all"),
    ("fast_power.cu", "-fatbin -arch=compute_86 --use_fast_math"),
    ("wrong_results.cu", "-fatbin -arch=compute_80 --expt-relaxed-constexpr"),
    ("sums_and_indices.cu", "-fatbin -arch=compute_80 --wrap-precision=all"),
    ("targets.cu", f"-c {TWO_TARGETS}"),
    ("tradeoffs.cu", "-ptx -arch=sm_86 --use_fast_math --wrap-precision=all"),
    ("demotion.cu", "-ptx --wrap-precision-for=sm_12 -Wno-deprecated-gpu-targets"),
    ("long_double.cu", "-ptx -arch=sm_80"),
    ("by_function.cu", f"-fatbin -std=c++17 {TWO_TARGETS}"),
    ("empty_kernels.cu empty_helpers.h", "-ptx -arch=sm_75 -DNDEBUG"),
    ("host_tests.cu", "-ptx -arch=sm_86 --extended-lambda"),
    ("impossible_tests.cu", "-ptx -DCUDA_ARCH_=860 -Wno-deprecated-gpu-targets"),
]
# -G inlines nothing, and sm_120 has another code generator.
OTHER_BUILDS = [
    ("promotion.cu constants.h", "-cubin -arch=sm_86 --extended-lambda -G"),
    ("promotion.cu constants.h", "-ptx -arch=sm_120 --extended-lambda -rdc=true"),
    ("deliberate.cu", "-ptx -arch=sm_86 -G"),
    ("deliberate.cu", "-ptx -arch=sm_120 --wrap-precision=all"),
    ("narrowing.cu", "-ptx -arch=sm_120 -lineinfo --wrap-precision=all"),
    ("by_function.cu", "-ptx -std=c++17 -arch=sm_75"),
    ("empty_kernels.cu empty_helpers.h", "-ptx -arch=sm_75 -DNDEBUG -rdc=true"),
    ("wrong_results.cu", "-ptx -arch=sm_120 --expt-relaxed-constexpr -G"),
]


@pytest.fixture
def older_toolkit():
    if "TEST_OLDER_NVCC" not in os.environ:
        pytest.skip("TEST_OLDER_NVCC is not set")
    return f"--wrap-nvcc={os.environ['TEST_OLDER_NVCC']}"


def marks(folder, names):
    return {
        (name, number, mark[1]): mark[2] or ""
        for name in names
        for number, line in enumerate((folder / name).read_text().splitlines(), 1)
        if (mark := MARK.search(line))
    }


def prose(finding):
    notes = [note["message"] for note in finding["notes"]]
    return "\n".join([finding["message"], *notes, *(f.get("catch", "") for f in finding["fixes"])])


def check(shop, files, args, *more):
    names = files.split()
    expected = marks(shop.folder, names)
    findings = shop.findings(names[0], *args.split(), *more)
    found = {(f["file"], f["line"], f["rule"]): prose(f) for f in findings}
    assert sorted((f["file"], f["line"], f["rule"]) for f in findings) == sorted(expected)
    assert {at: found[at] for at, words in expected.items() if words not in found[at]} == {}


@pytest.mark.parametrize("files, args", PROGRAMS + OTHER_BUILDS)
def test_marks(shop, files, args):
    check(shop, files, args)


@pytest.mark.parametrize("files, args", PROGRAMS)
def test_marks_with_an_older_toolkit(shop, older_toolkit, files, args):
    check(shop, files, args, older_toolkit)


def test_an_approximation_that_only_the_newer_target_makes(shop, older_toolkit):
    shop.write("main.cu", "__global__ void k(float *v) { v[0] = tanhf(v[1] * v[2]); }\n")
    (finding,) = shop.findings(
        older_toolkit,
        *"-fatbin main.cu --use_fast_math --wrap-precision=all -Wno-deprecated-gpu-targets".split(),
        *(f"-gencode=arch=compute_{n},code=sm_{n}" for n in (70, 75)),
    )
    assert (finding["rule"], finding["targets"]) == ("approximate-math", ["sm_75"])


@pytest.mark.parametrize("precision, lines", [("on", []), ("all", [2, 3, 4, 5, 6])])
def test_a_base_that_is_mostly_positive_is_left_to_all(shop, precision, lines):
    shop.write("main.cu", "__global__ void k(float *v, const float *w, float time, int n) {\n"
                          "  v[0] = powf(time, 2);\n  v[1] = powf(w[0] / w[1], 6);\n"
                          "  v[2] = powf(1 - w[2], 5);\n  v[3] = powf(w[3] * w[4], 6);\n"
                          "  v[4] = powf(n, 2);\n}\n")
    findings = shop.findings("-fatbin", "main.cu", "--use_fast_math",
                             f"--wrap-precision={precision}")
    assert [f["line"] for f in findings if f["rule"] == "fast-power"] == lines


CHOSEN = """\
#define term float
typedef float real;
__device__ __noinline__ real twice(real v) { return v * v; }
template <class T> __global__ void k(double *d) {
  T a = d[0];
  real b = d[1];
  term c = rsqrtf(d[2]);
  d[4] = twice(d[3]);
  float e = d[5];
  d[6] = a * b * c * e;
  d[7] = expf(d[8]);
}
template __global__ void k<float>(double *);
"""


@pytest.mark.parametrize("precision, lines", [("on", [9, 11]), ("all", [5, 6, 7, 8, 9, 11])])
def test_a_float_under_a_name_of_its_own_is_left_to_all(shop, precision, lines):
    shop.write("main.cu", CHOSEN)
    findings = shop.findings("-fatbin", "main.cu", f"--wrap-precision={precision}")
    assert [f["line"] for f in findings if f["rule"] == "double-narrowed"] == lines


@pytest.mark.parametrize("precision, lines", [("on", [3]), ("all", [2, 3])])
def test_a_narrowing_that_only_a_difference_misses_is_left_to_all(shop, precision, lines):
    shop.write("main.cu", "__global__ void k(double *x, float *gap) {\n"
                          "  float mine = x[0];\n  float other = x[1];\n"
                          "  gap[0] = x[2] - mine;\n  x[3] = x[2] - other;\n}\n")
    findings = shop.findings("-fatbin", "main.cu", f"--wrap-precision={precision}")
    assert [f["line"] for f in findings if f["rule"] == "double-narrowed"] == lines


def test_tf32_is_reported_at_the_product(shop):
    check(shop, "tensor.cu", f"-fatbin {TWO_TARGETS} --wrap-precision=all")


def test_a_double_that_only_a_library_kernel_touches(shop):
    check(shop, "sorted_states.cu", "-ptx --wrap-precision-for=sm_12")


def test_one_finding_names_every_slow_target_with_its_rate(shop):
    fast = "-gencode arch=compute_80,code=sm_80".split()
    (finding,) = shop.findings("-fatbin", "damp.cu", *TWO_TARGETS.split(), *fast)
    assert finding["targets"] == ["sm_75", "sm_86"]
    assert "sm_75 runs double at 1/32 of the float rate, sm_86 at 1/64" in finding["message"]


def test_the_real_target_sets_the_rate(shop):
    (finding,) = shop.findings("-cubin", "damp.cu", "-gencode", "arch=compute_80,code=sm_86")
    assert finding["targets"] == ["sm_86"]


@pytest.mark.parametrize("target", ["sm_80", "sm_88", "sm_999"])
def test_no_promotion_where_double_is_fast_or_its_rate_unknown(shop, target):
    assert shop.run("-ptx", "damp.cu", f"--wrap-precision-for={target}") == ""


def test_the_virtual_architecture_decides_an_arch_test(shop):
    (finding,) = shop.findings("-cubin", "by_arch.cu", "-gencode", "arch=compute_75,code=sm_80")
    assert "sm_80 is built from compute_75; compute_80 would keep 'double'" in finding["message"]


def test_the_winning_target_alone_is_silent_unless_another_is_asked_for(shop):
    assert shop.run("-ptx", "by_arch.cu", "-arch=sm_80") == ""
    (finding,) = shop.findings("-ptx", "by_arch.cu", "-arch=sm_80", "--wrap-precision-for=sm_75")
    assert (finding["rule"], finding["targets"]) == ("arch-precision", ["sm_75"])


def test_flags_are_reported_only_at_all(shop):
    assert shop.run("-ptx", "tradeoffs.cu", "-arch=sm_86", "--use_fast_math") == ""
    assert shop.run("-ptx", "tradeoffs.cu", "-arch=sm_86", "--wrap-precision=all") == ""


@pytest.mark.parametrize(
    "flags, expected",
    [
        ("-ftz=true", [("flush-to-zero", 11)]),
        ("--prec-sqrt false", [("approximate-math", 12)]),
        ("-prec-div=false", [("approximate-math", 6), ("approximate-math", 14)]),
    ],
)
def test_each_part_of_fast_math_alone(shop, flags, expected):
    findings = shop.findings("-ptx", "tradeoffs.cu", "--wrap-precision=all", *flags.split())
    assert [(f["rule"], f["line"]) for f in findings] == expected


def test_long_double_gets_the_line_that_nvcc_omits(shop):
    shop.write(
        "main.cu",
        "__host__ __device__ inline long double unused(long double x) { return x; }\n"
        "__device__ long double twice(long double x) { return x * 2; }\n"
        "__global__ void k(double *v) { *v = twice(*v); }\n",
    )
    (finding,) = shop.findings("-ptx", "main.cu")
    assert (finding["rule"], finding["line"], finding["code"]) == ("long-double", 2, "#20208-D")


def test_a_long_double_member_that_nvcc_passes_over(shop):
    shop.write(
        "main.cu",
        "struct Total {\n    long double value;\n};\n"
        "__global__ void k(Total *total, double *v) { *v += total->value; }\n",
    )
    assert shop.places("-ptx", "main.cu") == [("main.cu", 2)]
    assert shop.run("-ptx", "main.cu", "-diag-suppress=20208") == ""
