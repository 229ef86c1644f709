"""The warnings about the target: their group, their targets, and what they cost."""

import json
import re

import pytest

pytestmark = pytest.mark.needs("nvcc")

EMPTY = "__global__ void k(int *v) {\n#if %s\n  v[0] = 1;\n#endif\n}\n"
OLD = "-ptx -arch=sm_75".split()
ALL_KINDS = (
    EMPTY % "__CUDA_ARCH__ >= 800"
    + "void run(int *v) {\n#if __CUDA_ARCH__ >= 800\n  k<<<1, 1>>>(v);\n#endif\n}\n"
    + "#if __CUDA_ARCH__ >= 80\n#endif\n"
    + "__global__ void damp(float *v) { v[0] *= 0.9; }\n"
)
TARGET = ["arch-empty-kernel", "arch-test-in-host", "arch-test-impossible"]


def severities(shop, *flags, status=0):
    return {f["rule"]: f["severity"] for f in shop.findings(*OLD, "main.cu", *flags, status=status)}


def test_each_group_is_gated_and_disabled_on_its_own(shop):
    shop.write("main.cu", ALL_KINDS)
    assert severities(shop, "--wrap-error=precision", status=1) == {
        **dict.fromkeys(TARGET, "warning"),
        "double-promotion": "error",
    }
    assert severities(shop, "--wrap-error=target", "-w", status=1) == dict.fromkeys(TARGET, "error")
    assert severities(shop, "--wrap-disable=target") == {"double-promotion": "warning"}
    assert severities(shop, "--wrap-disable=precision") == dict.fromkeys(TARGET, "warning")


def test_a_comment_silences_only_its_group(shop):
    kernels = [EMPTY.replace(" k(", f" k{n}(") % "__CUDA_ARCH__ >= 800" for n in (1, 2)]
    shop.write("main.cu", "// nvcc-wrap: ignore[target]\n{}// nvcc-wrap: ignore[precision]\n{}"
               .format(*kernels))
    assert shop.places(*OLD, "main.cu") == [("main.cu", 8)]


def test_a_baseline_and_sarif_hold_them(shop):
    shop.write("main.cu", ALL_KINDS)
    shop.run(*OLD, "main.cu", "--wrap-sarif-dir=sarif")
    (path,) = (shop.folder / "sarif").iterdir()
    results = json.loads(path.read_text())["runs"][0]["results"]
    assert [result["ruleId"] for result in results] == [*TARGET, "double-promotion"]
    shop.run("--wrap-summary=sarif", "--wrap-error=target", status=1)
    shop.run(*OLD, "main.cu", "--wrap-write-baseline=known.txt")
    shop.write("main.cu", "\n" + ALL_KINDS)
    assert shop.run(*OLD, "main.cu", "--wrap-baseline=known.txt", "--wrap-error=target") == ""


def test_the_gate_fails_closed(shop):
    shop.write("main.cu", EMPTY % "__CUDA_ARCH__ >= 800")
    gate = ["-arch=sm_75", "--wrap-error=target"]
    assert "[arch-empty-kernel]" in shop.run("-ltoir", "-dlto", "main.cu", *gate, status=1)
    text = shop.run("-ptx", "-x", "cu", "-", "-o", "out.ptx", *gate, input="int n;", status=1)
    assert "was not checked" in text


@pytest.mark.parametrize(
    "condition, archs, targets",
    [
        ("__CUDA_ARCH__ >= 900", ["75", "86"], ["compute_75", "compute_86"]),
        ("__CUDA_ARCH__ >= 800", ["75", "86"], None),
        ("defined(__CUDA_ARCH_FEAT_SM90_ALL)", ["90", "90a"], None),
    ],
)
def test_a_kernel_must_be_empty_on_every_target(shop, condition, archs, targets):
    shop.write("main.cu", EMPTY % condition)
    nvcc, take_calls = shop.logging_nvcc()
    flags = [f"-gencode=arch=compute_{n},code=compute_{n}" for n in archs]
    findings = shop.findings(f"--wrap-nvcc={nvcc}", "-fatbin", "main.cu", *flags)
    assert [finding["targets"] for finding in findings] == ([targets] if targets else [])
    assert len([call for call in take_calls() if re.search(r"main\.cu|\.cup", call)]) == 1


def test_a_clean_test_of_the_target_starts_nothing(shop):
    shop.write(
        "main.cu",
        "__global__ void k(double *d, const float *v) {\n#if __CUDA_ARCH__ >= 800\n"
        "  d[0] = __ldg(d + 1);\n#else\n  d[0] = d[1];\n#endif\n  d[2] = v[0];\n}\n",
    )
    nvcc, take_calls = shop.logging_nvcc()
    assert shop.run(f"--wrap-nvcc={nvcc}", *OLD, "main.cu") == ""
    assert len(take_calls()) == 1


def test_a_debug_build_is_followed_through_its_calls(shop):
    shop.write(
        "main.cu",
        (EMPTY % "__CUDA_ARCH__ >= 800").replace("__global__ void k", "__device__ void store")
        + "__global__ void k(int *v) { int i = threadIdx.x; store(v + i); }\n",
    )
    assert shop.places(*OLD, "-G", "main.cu") == [("main.cu", 6)]


def test_a_helper_that_is_not_called_costs_no_side_pass(shop):
    shop.write(
        "main.cu",
        "__device__ inline double root(double x) {\n#if __CUDA_ARCH__ >= 800\n  return sqrt(x);\n"
        "#else\n  return sqrtf((float)x);\n#endif\n}\n"
        "__global__ void k(double *v) { v[0] = v[1]; }\n",
    )
    nvcc, take_calls = shop.logging_nvcc()
    assert shop.run(f"--wrap-nvcc={nvcc}", "-fatbin", "-arch=compute_75", "main.cu") == ""
    assert len(take_calls()) == 1


@pytest.mark.parametrize(
    "condition, arch, host, cure",
    [
        ("__CUDA_ARCH__ < 800", "sm_86", "", "sm_75"),
        ("__CUDA_ARCH__ < 800", "sm_86", "bool old(cudaDeviceProp p) { return p.major < 8; }",
         None),
        ("defined(__CUDA_ARCH_FEAT_SM100_ALL)", "sm_100f", "", "sm_100a"),
    ],
)
def test_the_target_that_gives_the_body(shop, condition, arch, host, cure):
    shop.write("main.cu", EMPTY % condition + host)
    text = shop.run("-ptx", f"-arch={arch}", "main.cu")
    assert re.findall(r"-arch=(\w+)", text) == ([cure] if cure else [])


def test_the_test_of_a_namesake_is_not_blamed(shop):
    shop.write("main.cu", """\
#define GUARD(size) (__CUDA_ARCH__ >= 800 || size != 2)
struct Other { static __device__ int apply() {
#if __CUDA_ARCH__ >= 800
  return 1;
#endif
  return 0; } };
struct Own { static __device__ int apply() { return 2; } };
template <class F> __global__ void k(short *v) { if (GUARD(sizeof(*v))) *v = F::apply(); }
template __global__ void k<Own>(short *);
""")
    text = shop.run(*OLD, "main.cu")
    assert "[arch-empty-kernel]" in text and "main.cu:3" not in text
