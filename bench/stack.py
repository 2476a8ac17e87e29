"""The whole stack: gpusetup beside uv and pip with PyTorch alone, and micromamba with the CUDA packages alone."""

import shutil
import zipfile
from pathlib import Path
from typing import Any

from bench.files import PYTHON, WHOLE_STACK, conda_packages
from bench.measure import COLUMNS, INSTALL, link_name, measure
from bench.server import Server

WITH_UV = 'uv=$0 python=$1; shift; "$uv" venv --python "$python" venv && "$uv" pip install --python venv "$@"'
WITH_PIP = '"$0" -m venv venv && venv/bin/pip install --no-compile --no-cache-dir "$@"'


def install_from(server: Server) -> list[str]:
    return [*INSTALL, *WHOLE_STACK, "--index-url", f"{server.url}/index"]


def compare(files: Path, stack: dict[str, Any], home: Path, speeds: list[float], only_uv: bool) -> None:
    with zipfile.ZipFile(stack["uv"]["path"]) as wheel:
        uv = Path(wheel.extract(next(name for name in wheel.namelist() if name.endswith("scripts/uv")), files))
    uv.chmod(0o755)
    pins = [f"{wheel['name']}=={wheel['version']}" for wheel in stack["packages"] if wheel["name"].startswith("torch")]
    conda = [] if only_uv else conda_packages(files, stack["plan"]["framework"]["cuda"])
    print(COLUMNS)
    for speed in speeds:
        server = Server(files, speed)
        order = ["--index-url", f"{server.url}/index", *pins]
        baseline = measure(["sh", "-c", WITH_UV, uv, PYTHON, *order], home, server)
        baseline.show(link_name(speed), "uv, PyTorch alone", baseline.seconds)
        routes = {"gpusetup": install_from(server)}
        if not only_uv:
            routes["pip, PyTorch alone"] = ["sh", "-c", WITH_PIP, str(PYTHON), *order]
        if conda:
            listing = files / "explicit.txt"
            listing.write_text("@EXPLICIT\n" + "".join(f"{server.url}/{path.relative_to(files)}\n" for path in conda))
            create = ["create", "-y", "-r", "mamba", "-p", "./env", "-f", str(listing)]
            routes["micromamba, CUDA alone"] = [str(shutil.which("micromamba")), *create]
        for name, command in routes.items():
            measure(command, home, server).show(link_name(speed), name, baseline.seconds)
        server.shutdown()
    if not conda and not only_uv:
        print("micromamba: skipped, since it is not installed")
