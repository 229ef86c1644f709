"""The failing compiles that the surveys and the benchmark run on."""

import contextlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from mutation.mutator import mutants
from mutation.slips import SLIPS
from support.rules import built_in

FORMS = """a folder whose case.json has nvcc's `args`; a state of half_done.py; a rule file, for its
`wrong` programs; or a source, to be broken in --each ways"""


@dataclass(frozen=True)
class Case:
    name: str
    args: list
    folder: Path | None = None
    files: dict = field(default_factory=dict)  # bytes by name, beside those of the folder

    @contextlib.contextmanager
    def copy(self):
        with tempfile.TemporaryDirectory() as work:
            if self.folder:
                shutil.copytree(self.folder, work, dirs_exist_ok=True, symlinks=True,
                                copy_function=shutil.copyfile)
            for name, text in self.files.items():
                Path(work, name).parent.mkdir(exist_ok=True, parents=True)
                Path(work, name).write_bytes(text)
            yield Path(work)


def errors_of(wrapper, args, folder, *settings):
    """The JSON records of the errors."""
    run = subprocess.run([wrapper, "--wrap-format=json", "--wrap-precision=off", *settings, *args],
                         cwd=folder, capture_output=True, text=True, check=False)
    records = [json.loads(line) for line in run.stderr.splitlines()]
    return [record for record in records if record.get("severity") == "error"]


def saved_case(folder):
    settings = json.loads((folder / "case.json").read_text())
    if "needs" in settings and settings["needs"] not in os.environ:
        print(f"{folder.name}: not run; set {settings['needs']}", file=sys.stderr)
    elif args := settings.get("args"):  # a log has none
        args = args.split() if isinstance(args, str) else args
        yield Case(folder.name, [os.path.expandvars(arg) for arg in args], folder)


def rule_programs(path):
    for rule in built_in("rules", [path]):
        explain = rule["explain"]
        if "wrong" in explain:
            files = {**explain.get("files", {}), "main.cu": explain["wrong"]}
            yield Case(rule["id"], shlex.split(explain.get("args", "-c main.cu")),
                       files={name: text.encode() for name, text in files.items()})


def broken_copies(path, options):
    args = [f"-I{path.resolve().parent}", *shlex.split(options.flags), "-c", path.name]
    made = mutants(path.read_text(encoding="latin-1"), f"{options.seed} {path.name}", options.each,
                   SLIPS if options.slips else None)
    for mutant in made:
        yield Case(f"{path.name}:{mutant.lines.start}:{mutant.kind}", args,
                   files={path.name: mutant.text.encode("latin-1")})


def cases_of(options):
    for path in options.cases:
        if (path / "tree").is_dir():
            name = f"{path.parent.name}/{path.name}"
            yield Case(name, shlex.split((path / "args").read_text()), path / "tree")
        elif path.is_dir():
            yield from saved_case(path)
        elif path.suffix == ".yaml":
            yield from rule_programs(path)
        else:
            yield from broken_copies(path, options)


def add_arguments(parser):
    parser.add_argument("wrapper", type=lambda path: Path(path).resolve())
    parser.add_argument("cases", nargs="+", type=Path, help=FORMS)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", type=int, default=15, help="changes to each source")
    parser.add_argument("--slips", action="store_true",
                        help="make those of applied.py, and not those of survey.py")
    parser.add_argument("--flags", default="", help="further arguments for a source")
