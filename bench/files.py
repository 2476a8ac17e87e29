"""The real files, fetched once: PyPI's wheels as an index, the same repacked as redist trees, and conda's packages."""

import hashlib
import json
import os
import shutil
import subprocess
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from urllib.parse import unquote
from urllib.request import urlretrieve

from bench.measure import FOR_T4, GPUSETUP, environment

COMPONENTS = ("cuda_nvcc", "cuda_crt", "libnvvm", "cuda_cccl", "cuda_cudart", "cuda_culibos", "cuda_nvrtc", "libcublas")
CONDA_PACKAGES = ("cuda-nvcc-tools", "cuda-nvvm-impl", "cuda-cudart-dev", "cuda-nvrtc", "libnvjitlink", "cudnn")
CONDA_LIBRARIES = ("libcublas", "libcufft", "libcurand", "libcusolver", "libcusparse")
PYTHON = Path("/usr/bin/python3").resolve()
WHOLE_STACK = ["--source", "pypi", "--python", PYTHON.name.removeprefix("python")]


def fetch(url: str, folder: Path) -> Path:
    path = folder / unquote(url.rsplit("/", 1)[1])
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        os.rename(urlretrieve(url, f"{path}.part")[0], path)
    return path


def wheel_index(files: Path) -> dict[str, Any]:
    """Gives the stack, as gpusetup's lock file has it."""
    lock = files / "stack.lock"
    if not lock.exists():
        with tempfile.TemporaryDirectory() as home:
            command = [str(GPUSETUP), "plan", *FOR_T4, *WHOLE_STACK, "--lock", str(lock), "--quiet"]
            subprocess.run(command, env=os.environ | environment(Path(home)), check=True)
    stack: dict[str, Any] = json.loads(lock.read_text())["stacks"][0]
    for wheel in [*stack["toolkit"], *stack["packages"], stack["uv"]]:
        wheel["path"] = fetch(wheel["url"], files / "index" / wheel["project"])
        link = f'<a href="{wheel["path"].name}#sha256={wheel["sha256"]}">{wheel["path"].name}</a>'
        wheel["path"].with_name("index.html").write_text(link)
    return stack


def manifest_entry(redist: Path, archive: Path) -> dict[str, str]:
    with archive.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return {"relative_path": str(archive.relative_to(redist)), "sha256": digest, "size": str(archive.stat().st_size)}


def repack(wheel: dict[str, Any], redist: Path, threads: int) -> dict[str, Any]:
    archive = redist / wheel["name"] / f"{wheel['name']}-archive.tar.xz"
    archive.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=redist) as scratch:
        zipfile.ZipFile(wheel["path"]).extractall(scratch)
        (top,) = (path for path in Path(scratch, "nvidia").iterdir() if path.is_dir())
        for program in top.glob("**/bin/*"):
            program.chmod(0o755)
        subprocess.run(["tar", "-I", f"xz -2 -T{threads}", "-cf", archive, "-C", top.parent, top.name], check=True)
    return {"version": wheel["version"], "linux-x86_64": manifest_entry(redist, archive)}


def redist_tree(folder: Path, stack: dict[str, Any], in_blocks: bool) -> Path:
    """With several threads xz writes blocks, and with one a single block."""
    if not (folder / "ready").exists():
        with ThreadPoolExecutor(2) as pool:
            jobs = {
                product: {
                    wheel["name"]: pool.submit(repack, wheel, folder / product / "redist", 2 if in_blocks else 1)
                    for wheel in stack["toolkit"]
                    if wheel["name"] in names
                }
                for product, names in {"cudnn": ("cudnn",), "cuda": COMPONENTS}.items()
            }
        for product, components in jobs.items():
            manifest = folder / product / f"redist/redistrib_{stack['plan'][product]['version']}.json"
            manifest.write_text(json.dumps({name: job.result() for name, job in components.items()}))
        (folder / "ready").touch()
    return folder


def conda_packages(files: Path, cuda: str) -> list[Path]:
    """Empty without micromamba."""
    listing = files / "conda.json"
    if not listing.exists() and shutil.which("micromamba"):
        wanted = [f"cuda-version={cuda}", *CONDA_PACKAGES, *CONDA_LIBRARIES]
        command = ["micromamba", "create", "-n", "bench", "--dry-run", "--json", "-c", "conda-forge", *wanted]
        listing.write_bytes(subprocess.check_output(command, env=os.environ | {"CONDA_OVERRIDE_CUDA": cuda}))
    packages = json.loads(listing.read_text())["actions"]["LINK"] if listing.exists() else []
    return [fetch(package["url"], files / "conda/linux-64") for package in packages]
