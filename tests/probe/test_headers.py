"""Headers that are there, but that a compile does not read."""

import pytest

pytestmark = pytest.mark.needs("nvcc")


def header(guard, name):
    return f"#ifndef {guard}\n#define {guard}\nstruct {name} {{}};\n#endif\n"


def test_a_copied_include_guard_is_named(shop):
    shop.write("cell.h", header("CELL_H", "Cell"))
    shop.write("swarm.h", header("CELL_H", "Swarm"))
    shop.write("hive.h", header("HIVE_H", "Hive"))
    shop.write("main.cu", '#include "cell.h"\n#include "swarm.h"\n#if 0\n#include "hive.h"\n'
                          "#endif\nSwarm swarm;\nHive hive;\n")

    said = shop.run("-ptx", "main.cu").stderr

    assert "swarm.h is skipped, since cell.h defines its include guard 'CELL_H' too" in said
    assert "identifier 'Hive' is undefined [" in said


@pytest.mark.parametrize("folders, advice", [
    (["lib/common"], "add -Ilib/common"), (["old", "new"], None), ([], None)])
def test_the_one_folder_that_has_a_missing_header_is_named(shop, folders, advice):
    for folder in folders:
        shop.write(f"{folder}/util/cell.h", "")
    shop.write("src/main.cu", '#include "util/cell.h"\n')

    said = shop.run("-ptx", "src/main.cu").stderr

    assert "util/cell.h: No such file" in said
    assert (advice in said) if advice else ("-I" not in said)


def test_a_header_that_is_read_twice_is_one_error_beside_its_own_mistake(shop):
    shop.write("cell.h",
               "int size(Missing);\nstruct Cell {};\nvoid clear(Cell) {}\nstruct Row {};\n")
    shop.write("main.cu", '#include "cell.h"\n#include "cell.h"\n')

    said = shop.run("-ptx", "main.cu").stderr

    assert "'Missing' is undefined" in said
    assert said.count("is included twice") == 1 and "[compiler-error]" not in said


@pytest.mark.parametrize("rest", ["", "#endif\n"], ids=["last", "in a guard"])
def test_a_namespace_that_a_header_leaves_open_is_closed_outside_its_last_if(shop, rest):
    guard = "#ifndef CELL_H\n#define CELL_H\n" if rest else "\n\n"
    shop.write("cell.h", f"{guard}namespace cell {{\n#ifdef __CUDACC__\nint size();\n#else\n"
                         f"long size();\n#endif\n{rest}")
    shop.write("main.cu", '#include "cell.h"\n#include <numeric>\nint n = std::gcd(4, 6);\n')

    said = shop.run("--wrap-probe=thorough", "-ptx", "main.cu").stderr

    assert said.count(": error: ") == 1 and "cell.h:3:16: error: this '{' is never closed" in said
    assert "add '}' after line 8" in said
