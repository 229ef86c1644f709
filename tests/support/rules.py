"""The built-in rule files, in the order in which they are tried."""

from pathlib import Path

import yaml

FOLDER = Path(__file__).resolve().parents[2] / "rules"


def rule_files():
    rows = [line.split() for line in (FOLDER / "order").read_text().splitlines() if line[0] != "#"]
    return [FOLDER / folder / f"{name}.yaml" for folder, *names in rows for name in names]


class Loader(yaml.CSafeLoader):
    """To nvcc-wrap a bare "=" is text, while YAML 1.1 gives it a type of its own."""


Loader.add_constructor("tag:yaml.org,2002:value", Loader.construct_yaml_str)


def load(text):
    return yaml.load(text, Loader)


def built_in(section, files=None):
    """The entries of a section, such as `rules` or `folds`."""
    return [
        entry for path in files or rule_files()
        for entry in load(path.read_text(encoding="utf-8")).get(section, [])
    ]
