#!/usr/bin/env python3
"""The processor time of failing compiles through nvcc-wrap, against nvcc's own.

    tests/bench/probe.py build/nvcc-wrap tests/ui/cases/* states/*/ a.cu

A compile varies by more than nvcc-wrap adds, so each ratio is that of the whole run, side passes
included, to the real compile within it. Text and syntax suffice for a case whose messages are the
same with probe=off. The aims: 1.2 for those, 1.5 at the median, and at most 2.5 plus one second.
"""

import argparse
import os
import resource
import shlex
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bench.precision import read_times  # noqa: E402
from mutation.corpus import add_arguments, cases_of, errors_of  # noqa: E402

# Its first call is the real compile.
TIMED_NVCC = """#!/bin/bash
[ ! -e "$0.time" ] || exec {nvcc} "$@"
LC_NUMERIC=C
{nvcc} "$@"
status=$?
{{ times; echo 0 0; }} >"$0.time"
exit $status
"""


def used_so_far():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(wrapper, case, *settings):
    """Returns what the errors say, and the seconds of nvcc and of the whole run."""
    with case.copy() as folder, tempfile.TemporaryDirectory() as tools:
        timed = Path(tools, "nvcc")
        timed.write_text(TIMED_NVCC.format(nvcc=shlex.quote(shutil.which("nvcc"))))
        timed.chmod(0o755)
        os.environ["XDG_CACHE_HOME"] = tools
        start = used_so_far()
        errors = errors_of(wrapper, case.args, folder, f"--wrap-nvcc={timed}", *settings)
        whole = used_so_far() - start
        said = [(error.get("line"), error["message"], error["notes"], error["fixes"])
                for error in errors]
        return said, read_times(timed.with_suffix(".time").read_text())[1], whole


def summary(name, ratios):
    return (f"{name}: {len(ratios)} cases, median {statistics.median(ratios):.2f},"
            f" {sum(ratio <= 1.2 for ratio in ratios)} within 1.2, worst {max(ratios):.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add_arguments(parser)
    options = parser.parse_args()

    ratios, plain, over = [], [], 0
    for case in cases_of(options):
        said, bare, whole = run(options.wrapper, case)
        if not said:
            continue
        is_plain = run(options.wrapper, case, "--wrap-probe=off")[0] == said
        ratios.append(whole / bare)
        plain += [whole / bare] * is_plain
        over += whole > 2.5 * bare + 1
        print(f"{case.name:44} {bare:6.2f} s {whole:6.2f} s {whole / bare:5.2f}",
              "text and syntax" * is_plain, flush=True)
    if not ratios:
        sys.exit("no case fails to compile")
    print(summary("all", ratios), summary("text and syntax", plain) if plain else "",
          f"over 2.5 times plus one second: {over}", sep="\n")


if __name__ == "__main__":
    main()
