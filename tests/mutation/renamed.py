"""Renames the user's local variables and parameters, which must change no message."""

import json
import random
import re
import subprocess

from mutation.corpus import errors_of
from mutation.mutator import blank_out

SAME, DIFFERS, NOT_RENAMED = "same when renamed", "DIFFERS WHEN RENAMED", "not renamed"
SOURCES = (".cu", ".cuh", ".h", ".hpp")
RARE_LETTERS = "jqwzJQWZ"
WORD = re.compile(r"\b[A-Za-z_]\w*")


def local_names(reader, texts):
    """The words that are never anything but a local, not even in a macro or a string."""
    places, others = set(), set()
    for path in texts:
        rows = subprocess.check_output([reader, path]).decode("latin-1").split("\n")
        places |= {(path, int(row[1]), int(row[2]))
                   for row in (row.split("\t") for row in rows) if row[0] == "local"}
    for path, text in texts.items():
        for number, line in enumerate(without_comments(text).split("\n"), 1):
            others |= {word[0] for word in WORD.finditer(line)
                       if (path, number, word.start() + 1) not in places}
    return {word for text in texts.values() for word in WORD.findall(blank_out(text))} - others


def without_comments(text):
    return re.sub(r'("(?:\\.|[^"\\\n])*")|//[^\n]*|/\*.*?\*/',
                  lambda found: found[1] or re.sub(r"[^\n]", " ", found[0]), text, flags=re.S)


def new_names(names, taken):
    """Each as long as the old one, so that no column moves."""
    chance, renames = random.Random(22), {}
    for name in sorted(names):
        drawn = ("".join(chance.choices(RARE_LETTERS, k=len(name))) for _ in range(20))
        if new := next((new for new in drawn if new not in taken), None):
            renames[name] = new
            taken.add(new)
    return renames


def replaced(text, names):
    return WORD.sub(lambda word: names.get(word[0], word[0]), text)


def likenesses(errors):
    return [part for error in errors for part in error["notes"] + error["fixes"]
            if part["standing"] == "likeness" or part.get("kind") == "replace"]


def compare(wrapper, reader, case, before):
    """Returns the verdict, and the errors that differ. A name that a typo is like stays."""
    with case.copy() as folder:
        texts = {path: path.read_bytes().decode("latin-1") for path in sorted(folder.rglob("*"))
                 if path.suffix in SOURCES}
        spared = set(WORD.findall(json.dumps(likenesses(before))))
        taken = set(WORD.findall(" ".join([*texts.values(), json.dumps(before)])))
        renames = new_names(local_names(reader, texts) - spared, taken)
        if not renames or (folder / ".git").exists():  # there a new name is one more edit
            return NOT_RENAMED, []
        for path, text in texts.items():
            path.write_bytes(replaced(text, renames).encode("latin-1"))
        after = errors_of(wrapper, case.args, folder)
    back = {new: old for old, new in renames.items()}
    said = [[portable(json.dumps(error)) for error in before],
            [portable(replaced(json.dumps(error).replace("\\t", " "), back)) for error in after]]
    different = sorted(set(said[0]) ^ set(said[1]))
    return DIFFERS if different else SAME, different


def portable(text):
    return re.sub(r"/tmp\w{8}\b|tmpxft_\w+|nvcc-wrap-\w{6}", "", text.replace("\\t", " "))
