"""The analysis works in every kind of compile, changes none, and is free where it finds nothing."""

import os
import re
import shutil
import subprocess

import pytest

pytestmark = pytest.mark.needs("nvcc")


def files_in(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def without_temporary_names(data):
    """nvcc writes its process id into the object's file symbol."""
    return re.sub(rb"tmpxft_[0-9a-f]{8}", b"tmpxft_", data)


def test_outputs_are_the_same_with_the_analysis_on_and_off(shop, tmp_path, monkeypatch):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    args = ["-c", "-arch=sm_75", "-MD", "-MF", "out.d", "-o", "out.o", "by_arch.cu", "-include",
            "damp.cu"]
    results = {}
    for mode in ("on", "off"):
        text = shop.run(*args, f"--wrap-precision={mode}")
        assert text.count("warning: ") == (2 if mode == "on" else 0)
        assert list(scratch.iterdir()) == []
        results[mode] = {
            name: without_temporary_names(data) for name, data in files_in(shop.folder).items()
        }
        (shop.folder / "out.o").unlink()
        (shop.folder / "out.d").unlink()
    assert results["on"] == results["off"]


def test_several_inputs_of_one_name_compiled_and_linked(shop):
    shop.write("a/part.cu", "__global__ void a(float *v) { *v *= 0.1; }\nint main() {}\n")
    shop.write("b/part.cu", "\n__global__ void b(float *v) { *v *= 0.3; }\n")
    places = shop.places("-arch=sm_86", "a/part.cu", "b/part.cu", "-o", "app")
    assert places == [("a/part.cu", 1), ("b/part.cu", 2)]


def test_the_users_own_keep(shop):
    (shop.folder / "kept").mkdir()
    places = shop.places("-cubin", "-arch=sm_86", "damp.cu", "--keep", "--keep-dir", "kept")
    assert places == [("damp.cu", 1)]
    assert ".loc\t" not in (shop.folder / "kept/damp.ptx").read_text()


def test_a_compile_for_link_time_optimisation(shop):
    places = shop.places("-dc", "-gencode", "arch=compute_86,code=lto_86", "damp.cu")
    assert places == [("damp.cu", 1)]


def test_a_compile_with_no_ptx_goes_on_untouched(shop):
    assert shop.run("-optix-ir", "-arch=sm_86", "damp.cu", "-o", "damp.ir") == ""
    assert (shop.folder / "damp.ir").exists()


@pytest.mark.parametrize(
    "statement, passes",
    [
        ("v[0] = sinf(v[1]) * 0.5;", 1),
        ("d[0] = cbrt(d[1]) * 0.1 + threadIdx.x * 0.3;", 1),
        ("v[0] = (double)v[1] * 0.1;", 1),
        ("v[0] = v[1] * 0.1;", 1),
        ("d[0] = sqrtf(d[1]);", 1),
        ("v[0] = pow(v[1], 3); v[2] = v[3] * 3.0 + v[4];", 2),
    ],
)
def test_only_a_doubt_costs_a_side_pass_and_one_serves_all_targets(shop, statement, passes):
    shop.write("main.cu", f"__global__ void k(float *v, double *d) {{ {statement} }}\n")
    nvcc, take_calls = shop.logging_nvcc()
    targets = [f"-gencode=arch=compute_{n},code=sm_{n}" for n in (75, 86)]
    shop.run(f"--wrap-nvcc={nvcc}", "-fatbin", "main.cu", *targets)
    assert len([call for call in take_calls() if re.search(r"main\.cu|\.cup", call)]) == passes


DOUBT = "__global__ void k(float *v) {\n  v[0] = pow(v[1], 3);\n  v[2] = v[3] * 3.0 + v[4];\n}\n"


@pytest.mark.parametrize("name, flags", [("main.cu", []), ("main.cpp", ["-x", "cu", "--keep"])])
def test_a_side_pass_does_not_preprocess_again(shop, name, flags):
    shop.write(name, DOUBT)
    nvcc, take_calls = shop.logging_nvcc()
    places = shop.places(f"--wrap-nvcc={nvcc}", "-fatbin", "-arch=sm_86", *flags, name)
    assert places == [(name, 2), (name, 3)]
    assert [".cup" in call for call in take_calls() if "-lineinfo" in call] == [True]


@pytest.mark.parametrize("status, lines", [(0, [2, 3]), (1, [])])
def test_a_side_pass_runs_beside_the_host_compiler_and_counts_if_that_succeeds(shop, status, lines):
    shop.write("main.cu", DOUBT)
    nvcc = shop.write(
        "tools/nvcc",
        f'#!/bin/sh\ncase "$*" in *.cup*) touch asked;; esac\nexec {shutil.which("nvcc")} "$@"\n',
    )
    host = shop.write(
        "tools/g++",
        '#!/bin/sh\ncase "$*" in *" -c "*cudafe1.cpp*)\n'
        "  timeout 60 sh -c 'until [ -e asked ]; do sleep 0.05; done' && touch overlapped\n"
        f"  [ {status} = 0 ] || exit {status};;\nesac\nexec g++ \"$@\"\n",
    )
    nvcc.chmod(0o755)
    host.chmod(0o755)
    text = shop.run(f"--wrap-nvcc={nvcc}", "-ccbin", str(host), "-c", "main.cu", "-arch=sm_86",
                    status=status)
    assert (shop.folder / "overlapped").exists()
    assert [int(line) for line in re.findall(r"main\.cu:(\d+):\d+: warning", text)] == lines


def test_a_toolkit_that_refuses_preprocessed_source_is_given_the_source(shop):
    shop.write("main.cu", DOUBT)
    nvcc = shop.write(
        "picky/nvcc",
        f'#!/bin/sh\ncase "$*" in *.cup*) exit 1;; esac\nexec {shutil.which("nvcc")} "$@"\n',
    )
    nvcc.chmod(0o755)
    places = shop.places(f"--wrap-nvcc={nvcc}", "-fatbin", "-arch=sm_86", "main.cu")
    assert places == [("main.cu", 2), ("main.cu", 3)]


@pytest.mark.needs("ccache")
def test_a_cache_hit_starts_no_side_pass(shop, tmp_path):
    nvcc, take_calls = shop.logging_nvcc()
    env = {**os.environ, "CCACHE_DIR": str(tmp_path / "ccache")}
    args = [shutil.which("ccache"), nvcc, "-c", "-arch=sm_86", "damp.cu"]
    assert "[double-promotion]" in shop.run(*args, env=env)
    take_calls()
    shop.run(*args, env=env)
    stats = subprocess.check_output(["ccache", "--print-stats"], env=env, text=True)
    assert re.search(r"(direct|preprocessed)_cache_hit\t1", stats)
    assert [call for call in take_calls() if "-lineinfo" in call] == []
