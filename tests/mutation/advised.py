#!/usr/bin/env python3
"""Follows each edit and flag that a message advises, and checks that its error goes.

    tests/mutation/advised.py build/nvcc-wrap tests/ui/cases/* rules/*/*.yaml a.cu

docs/measurements.md says how a result is judged.
"""

import argparse
import collections
import re
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from mutation import renamed  # noqa: E402
from mutation.corpus import add_arguments, cases_of, errors_of  # noqa: E402

CURED, STAYS, BRINGS = "cured", "ERROR STAYS", "NEW ERROR"
# "compile with -std=c++17", and "if ..., add -rdc=true", but not "if ..., with -rdc=true".
FLAG_IN_WORDS = re.compile(r"(?:^|[,;] )(?:or )?(?:add|(?:compile|build|link)[ a-z]* with) "
                           r"(-gencode [\w=,]+|-x \w+|-[\w=+-]+)")
EXCLUSIVE = [("-arch", "-gencode", "--gpu-architecture"), ("-std", "--std")]


def raised(errors):
    originals = [original for error in errors for original in error["originals"]]
    return collections.Counter(one["message"] for one in originals if one["severity"] == "error")


def make_edits(folder, edits):
    places = {(edit["file"], edit["line"], edit["column"], edit["length"], edit["text"])
              for edit in edits}
    for name, line, column, length, text in sorted(places, reverse=True):
        path = Path(folder) / name
        old = path.read_bytes()
        start = sum(map(len, old.splitlines(keepends=True)[:line - 1])) + column - 1
        path.write_bytes(old[:start] + text.encode() + old[start + length:])


def with_flag(args, flag, replaces):
    rivals = next((names for names in EXCLUSIVE if flag.startswith(names)), ())
    kept = [arg for before, arg in zip(["", *args], args)
            if arg != replaces and not arg.startswith(rivals) and before not in rivals]
    return kept + flag.split()


def advice_in(error):
    """Yields lists of fixes: those of the error, and then each flag that only a help names."""
    fixes = [fix for fix in error["fixes"] if fix["edits"] or fix.get("flag")]
    helps = [note["message"] for note in error["notes"] if note["kind"] == "help"]
    if fixes:
        yield fixes
    for flag in sorted({flag for text in helps for flag in FLAG_IN_WORDS.findall(text)}):
        if all(flag not in fix.get("flag", "") for fix in fixes):
            yield [{"flag": flag, "edits": []}]


def follow(wrapper, case, errors):
    """Yields, for each piece of advice, its error, its verdict, and the errors that are new."""
    for error in errors:
        for fixes in advice_in(error):
            args = case.args
            for fix in filter(lambda fix: fix.get("flag"), fixes):
                args = with_flag(args, fix["flag"], fix.get("replaces"))
            with case.copy() as folder:
                make_edits(folder, [edit for fix in fixes for edit in fix["edits"]])
                after = errors_of(wrapper, args, folder, "--wrap-probe=off")
            extra = raised(after) - raised(other for other in errors if other is not error)
            verdict = STAYS if extra & raised([error]) else BRINGS if extra else CURED
            yield error, verdict, list(extra)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add_arguments(parser)
    parser.add_argument("--rename", metavar="READER", type=lambda path: Path(path).resolve(),
                        help="also rename the locals, which build/tests/syntax/syntax_reader finds")
    options = parser.parse_args()

    counts = collections.Counter()
    for case in cases_of(options):
        with case.copy() as folder:
            errors = errors_of(options.wrapper, case.args, folder)
        counts["failing compiles"] += bool(errors)
        results = [(error.get("rule"), verdict, new)
                   for error, verdict, new in follow(options.wrapper, case, errors)]
        if errors and options.rename:
            results.append(("all", *renamed.compare(options.wrapper, options.rename, case, errors)))
        for rule, verdict, details in results:
            counts[verdict] += 1
            print(f"{case.name}: {rule}: {verdict}", *details[:2], sep="\n  ", flush=True)
    print(dict(counts))


if __name__ == "__main__":
    main()
