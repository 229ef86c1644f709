import os
from pathlib import Path

import pytest

from builds.project import Project


@pytest.fixture
def project(wrap, tmp_path, monkeypatch):
    """Makes a Project, in a shell with a home of its own and nvcc-wrap in PATH."""
    home = tmp_path / "home"
    (home / "bin").mkdir(parents=True)
    (home / "bin" / "nvcc-wrap").symlink_to(wrap)
    monkeypatch.setenv("HOME", str(home))
    monkeypatch.setenv("PATH", str(home / "bin"), prepend=os.pathsep)
    for name in list(os.environ):
        if name.startswith(("SCCACHE_", "CMAKE_", "CUDA", "MAKE")):
            monkeypatch.delenv(name)
    # Meson would otherwise put ccache in front of the compilers by itself.
    monkeypatch.setenv("CC", "cc")
    return lambda name: Project(tmp_path / "project", name)


@pytest.fixture
def older_toolkit(tmp_path):
    """A second toolkit in NVIDIA's layout, which FindCUDA needs and conda's lacks."""
    if "TEST_OLDER_NVCC" not in os.environ:
        pytest.skip("TEST_OLDER_NVCC does not name the nvcc of a second toolkit")
    real = Path(os.environ["TEST_OLDER_NVCC"]).parents[1]
    [target] = real.glob("targets/*")
    toolkit = tmp_path / "older-cuda"
    toolkit.mkdir()
    (toolkit / "bin").symlink_to(real / "bin")
    (toolkit / "include").symlink_to(target / "include")
    (toolkit / "lib64").symlink_to(target / "lib")
    return toolkit
