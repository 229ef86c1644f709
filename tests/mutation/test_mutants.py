"""A few seeded mutants of our own programs, through real nvcc."""

import random
from pathlib import Path

import pytest
from mutation import advised, applied, renamed
from mutation.corpus import Case, errors_of
from mutation.mutator import MUTATIONS, mutants
from mutation.survey import EXACT, GOOD, combinations, judge_together, single_changes

PROGRAMS = sorted((Path(__file__).parent / "programs").glob("*.cu"))


def test_mutants_are_seeded_and_of_every_kind():
    source = PROGRAMS[0].read_text()
    made = mutants(source, seed=1, count=10)

    assert made == mutants(source, seed=1, count=10) != mutants(source, seed=2, count=10)
    assert {mutant.kind for mutant in made} == {mutate.__name__ for mutate in MUTATIONS}
    assert all(m.text != source and m.text.count("\n") == source.count("\n") for m in made)


@pytest.mark.needs("nvcc")
@pytest.mark.parametrize("program", PROGRAMS, ids=lambda path: path.stem)
def test_each_change_gives_one_error_alone_and_among_others(wrap, program):
    wrapper = [wrap, "--wrap-precision=off", "--wrap-probe=thorough"]
    changes = list(single_changes(wrapper, [], program, seed=1, each=7))
    sets = combinations(changes, random.Random(1), 2)
    verdicts = [judge_together(wrapper, [], program, chosen) for chosen in sets]

    assert len(changes) >= 4 and len(verdicts) == 2
    assert [change.output for change in changes if change.verdict not in GOOD] == []
    assert [output for verdict, output in verdicts if verdict != EXACT] == []


@pytest.mark.needs("nvcc", "ld", "objdump")
def test_an_applied_fix_gives_the_program_back(wrap, tmp_path):
    program = tmp_path / "stencil.cu"
    program.write_text(PROGRAMS[1].read_text() + "int main() {}\n")

    verdicts = [verdict for _, verdict, _ in applied.survey(wrap, [], program, seed=1, each=6)]

    assert applied.SAME_TOKENS in verdicts and applied.CHANGED not in verdicts


@pytest.mark.needs("nvcc", "ld", "objdump")
def test_the_survey_tells_a_changed_program_from_a_respelt_one():
    def code(device, host):
        kernel = f"__global__ void k(int *p) {{ *p = {device}; }}\n"
        return applied.code_of(["-w"], "a.cu", kernel + f"int main(int n) {{ return {host}; }}")

    assert code("1", "n + 1") == code("(1)", "(n + 1)") not in (code("2", "n + 1"), code("1", "n"))


@pytest.mark.needs("nvcc")
@pytest.mark.parametrize("kind, verdict", [("float", advised.CURED), ("void *", advised.BRINGS)])
def test_the_survey_tells_whether_advice_cures(wrap, tmp_path, kind, verdict):
    (tmp_path / "a.cu").write_text(f"float twice({kind} length) {{ return 2 * lenght; }}\n")
    case = Case("a", ["-ptx", "a.cu"], tmp_path)

    results = list(advised.follow(wrap, case, errors_of(wrap, case.args, tmp_path)))

    assert [result[1] for result in results] == [verdict]


def test_the_survey_follows_a_flag_that_only_a_help_names():
    def flags(text):
        error = {"fixes": [], "notes": [{"kind": "help", "message": text}]}
        return [fixes[0]["flag"] for fixes in advised.advice_in(error)]

    assert flags("if your GPUs are that new, compile with -arch=sm_80 or newer") == ["-arch=sm_80"]
    assert flags("device code reaches another file only with -rdc=true") == []
    assert advised.with_flag(["-arch", "sm_75", "a.cu"], "-arch=sm_80", None) == [
        "a.cu", "-arch=sm_80"]


@pytest.mark.parametrize("pattern, verdict", [("int", renamed.SAME), ("count", renamed.DIFFERS)])
def test_the_survey_tells_whether_a_name_changes_a_message(tmp_path, pattern, verdict):
    def script(name, text):
        (tmp_path / name).write_text(f"#!/bin/sh\n{text}\n")
        (tmp_path / name).chmod(0o755)
        return tmp_path / name

    record = '{"severity": "error", "line": %s, "notes": [], "fixes": []}'
    wrapper = script("wrap", f"printf '{record}\\n' $(grep -c {pattern} a.cu) >&2")
    reader = script("reader", r"printf 'local\t1\t12\n'")
    case = Case("a", [], files={"a.cu": b"void f(int count);\n"})
    with case.copy() as folder:
        before = errors_of(wrapper, [], folder)

    assert renamed.compare(wrapper, reader, case, before)[0] == verdict
