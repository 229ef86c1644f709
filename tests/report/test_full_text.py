"""Where the compiler's own text goes once it is folded."""

import os
import re
import stat
from pathlib import Path

import pytest

from support.reports import chain

MIB = 1 << 20
LONG_CHAIN = chain(message="bad element " + "x" * 20_000)


def cache():
    return Path(os.environ["XDG_CACHE_HOME"]) / "nvcc-wrap"


def named_file(output):
    return Path(re.search(r"full text is in (.*)\n\Z", output)[1]).expanduser()


def quoted(output):
    return [line[8:] for line in output.splitlines() if line.startswith("      |")]


def test_the_footer_names_a_private_file_with_the_folded_text(filtered):
    output = filtered("building\n" + chain())
    path = named_file(output)
    assert re.search(r"^nvcc-wrap: \d lines folded into 1 error; ", output, re.M)
    assert path.read_text().strip() == chain().strip()
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert stat.S_IMODE(path.parent.stat().st_mode) == 0o700


def test_equal_text_has_one_name_and_other_text_another(filtered):
    names = [named_file(filtered(chain(line=line))) for line in (5, 5, 6)]
    assert names[0] == names[1] != names[2]


def test_the_home_folder_is_shown_as_a_tilde(filtered, tmp_path):
    output = filtered(chain(), env={"XDG_CACHE_HOME": "", "HOME": str(tmp_path)})
    assert "is in ~/.cache/nvcc-wrap/build-" in output


@pytest.mark.parametrize("log, options", [("no error\n", []), (chain(), ["--wrap-full=none"])])
def test_no_file_and_no_footer_without_need(filtered, log, options):
    assert "full text" not in filtered(log, *options)
    assert not cache().exists()


@pytest.mark.parametrize("style", ["gnu", "msbuild"])
def test_inline_text_is_whole_and_is_not_filtered_again(filtered, style):
    options = ["--wrap-full=inline", f"--wrap-format={style}"]
    output = filtered(chain(), *options)
    assert all(f"| {line}\n" in output for line in chain().strip().splitlines())
    assert filtered(output, *options) == output
    assert not cache().exists()


@pytest.mark.parametrize("folder", ["", "main.cu/under-a-file"])
def test_text_that_cannot_be_saved_is_printed(filtered, tmp_path, folder):
    env = {"HOME": "", "XDG_CACHE_HOME": folder and str(tmp_path / folder)}
    output = filtered(chain(), env=env)
    assert set(chain().strip().splitlines()) <= set(quoted(output))
    assert "full text is in" not in output


def test_a_file_is_bounded_and_the_footer_says_so(filtered):
    output = filtered((LONG_CHAIN + "next\n") * 250)
    assert "the first 8 MiB of the full text is in" in output
    assert 7 * MIB < named_file(output).stat().st_size <= 8 * MIB


def test_text_past_the_bound_is_printed_too_if_nothing_can_be_saved(filtered):
    output = filtered((LONG_CHAIN + "next\n") * 250, env={"HOME": "", "XDG_CACHE_HOME": ""})
    assert quoted(output).count(LONG_CHAIN.splitlines()[0]) == 250


def test_text_that_is_saved_again_is_the_newest_and_whole(filtered):
    path = named_file(filtered(chain()))
    saved = path.read_text()
    for found in (saved, saved.swapcase(), saved[:10], saved + "more"):
        path.write_text(found)
        os.utime(path, (1000, 1000))
        assert named_file(filtered(chain())) == path
        assert path.read_text() == saved and path.stat().st_mtime > 1000


@pytest.mark.parametrize("count, size, log, kept", [
    (250, 1, chain(), 250),
    (300, 1, chain(), 191),
    (8, 8 * MIB, chain(message="x" * 70_000), 5),
], ids=["room left", "too many", "too large"])
def test_the_oldest_files_make_room(filtered, count, size, log, kept):
    cache().mkdir()
    (cache() / "not-ours.txt").touch()
    for age in range(count):
        old = cache() / f"old-{age}.log"
        old.touch()
        os.truncate(old, size)
        os.utime(old, (1000 - age, 1000 - age))
    newest = named_file(filtered(log))
    expected = {newest.name, "not-ours.txt", *(f"old-{age}.log" for age in range(kept))}
    assert {path.name for path in cache().iterdir()} == expected
