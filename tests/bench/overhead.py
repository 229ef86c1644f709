#!/usr/bin/env python3
"""What nvcc-wrap adds to one call, against ccache, and to a failing compile, against bare nvcc.

    tests/bench/overhead.py [build/nvcc-wrap]

The commands of a comparison take turns, in a shuffled order, and each figure is a median. A compile
varies by more than we add, so nvcc is also timed from within each run, and what lies outside that
time is compared.
"""

import os
import random
import shlex
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

CALL_ROUNDS = 1000
ARGS = ["-c", "main.cu", "-o", "main.o", "-O2", "-arch=sm_80", "-Iinclude", "-DNDEBUG"]
# name, source, rounds
FAILING_PROGRAMS = [
    ("Thrust", """\
#include <thrust/device_vector.h>
#include <thrust/reduce.h>

float2 total(const thrust::device_vector<float2> &points) {
  return thrust::reduce(points.begin(), points.end(), float2{}, thrust::plus<float2>());
}
""", 7),
    ("host call in a kernel", """\
float twice(float x) { return 2 * x; }
__global__ void scale(float *values) { values[0] = twice(values[0]); }
""", 31),
    ("typo in a kernel", "__global__ void scale(float *values) { values[0] *= factor; }\n", 101),
    ("missing header", '#include "missing.h"\n', 101),
]
TIMED_NVCC = """#!/bin/bash
start=${{EPOCHREALTIME/,/.}}
{nvcc} "$@"
status=$?
echo "$start ${{EPOCHREALTIME/,/.}}"
exit $status
"""


def run(argv, env):
    """Returns the seconds taken, and stdout."""
    reader, writer = os.pipe()
    actions = [(os.POSIX_SPAWN_DUP2, writer, 1),
               (os.POSIX_SPAWN_OPEN, 2, os.devnull, os.O_WRONLY, 0)]
    start = time.perf_counter()
    os.waitpid(os.posix_spawn(argv[0], argv, env, file_actions=actions), 0)
    seconds = time.perf_counter() - start
    os.close(writer)
    with open(reader) as stdout:
        return seconds, stdout.read()


def take_turns(commands, rounds, env):
    runs = {name: [] for name in commands}
    shuffler = random.Random(1)
    for _ in range(rounds):
        for name in shuffler.sample(list(commands), len(commands)):
            runs[name].append(run([*commands[name], *ARGS], env))
    return runs


def added(runs, name, seconds_of=lambda seconds, _: seconds):
    pairs = zip(runs[name], runs["bare"])
    return statistics.median(seconds_of(*ours) - seconds_of(*bare) for ours, bare in pairs)


def within_nvcc(stdout):
    start, end = map(float, stdout.split())
    return end - start


def stand_in(folder):
    Path(folder).mkdir()
    return Path(folder, "nvcc").resolve()


def one_call(wrap, env):
    nvcc = shutil.copy(shutil.which("true"), str(stand_in("quick")))
    commands = {"bare": [nvcc], "wrap": [wrap, nvcc], "ccache": [shutil.which("ccache"), nvcc]}
    runs = take_turns(commands, CALL_ROUNDS, {**env, "CCACHE_DISABLE": "1"})
    ours, theirs = added(runs, "wrap"), added(runs, "ccache")
    print(f"added to one call: nvcc-wrap {ours * 1e3:.2f} ms, ccache {theirs * 1e3:.2f} ms, "
          f"ratio {ours / theirs:.2f}", flush=True)


def failing_compiles(wrap, env):
    timed = stand_in("timed")
    timed.write_text(TIMED_NVCC.format(nvcc=shlex.quote(shutil.which("nvcc"))))
    timed.chmod(0o755)
    print(f"{'failing compile':24}{'nvcc (s)':>10}{'added (ms)':>12}{'ratio':>8}{'whole runs':>12}")
    for name, source, rounds in FAILING_PROGRAMS:
        Path("main.cu").write_text(source)
        runs = take_turns({"bare": [str(timed)], "wrap": [wrap, str(timed)]}, rounds, env)
        bare = statistics.median(within_nvcc(stdout) for _, stdout in runs["bare"])
        outside = added(runs, "wrap", lambda seconds, stdout: seconds - within_nvcc(stdout))
        print(f"{name:24}{bare:10.2f}{outside * 1e3:12.1f}{1 + outside / bare:8.4f}"
              f"{1 + added(runs, 'wrap') / bare:12.3f}", flush=True)


def main():
    wrap = os.path.abspath(sys.argv[1] if len(sys.argv) > 1 else "build/nvcc-wrap")
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        Path("main.cu").touch()
        env = {**os.environ, "XDG_CACHE_HOME": folder}
        for tool, benchmark in (("ccache", one_call), ("nvcc", failing_compiles)):
            if shutil.which(tool):
                benchmark(wrap, env)
            else:
                print(f"skipped: {tool} is not installed")


if __name__ == "__main__":
    main()
