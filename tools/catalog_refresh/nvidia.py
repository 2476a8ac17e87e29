"""CUDA and cuDNN releases, from NVIDIA's redist manifests and its wheels."""

import json
import re
from collections.abc import Iterator

from . import remote
from .document import Record, series_of, sort_by_version, version_key

REDIST_PLATFORMS = {
    "linux-x86_64": "linux-x86_64",
    "linux-sbsa": "linux-aarch64",
    "windows-x86_64": "windows-x86_64",
}
FIRST_WHEEL_WITH_NVCC = (13,)


def _labels(redist: str) -> list[str]:
    return sorted(set(re.findall(r"redistrib_(\d+\.\d+\.\d+)\.json", remote.listing(redist))), key=version_key)


def _add_toolkit(catalog: Record, version: str) -> Record | None:
    series = next((entry for entry in catalog["cuda"] if entry["series"] == series_of(version)), None)
    if series is None:
        return None
    release: Record | None = next((entry for entry in series["releases"] if entry["version"] == version), None)
    if release is None:
        release = {"version": version}
        series["releases"].append(release)
        sort_by_version(series["releases"])
    return release


def _unknown_series(version: str) -> str:
    return f"CUDA {version} needs a new series in the catalog: its driver and targets are in NVIDIA's release notes"


def toolkits_from_redist(catalog: Record, redist: str) -> Iterator[str]:
    for label in _labels(redist):
        if version_key(label) >= (11, 4) and _add_toolkit(catalog, label) is None:
            yield _unknown_series(label)


def toolkits_from_wheels(catalog: Record, index: str) -> Iterator[str]:
    for wheel in remote.wheels(index, "cuda-toolkit"):
        release = _add_toolkit(catalog, ".".join(wheel.version.split(".")[:3]))  # 13.0.3.0 is a repack of 13.0.3
        if release is None:
            yield _unknown_series(wheel.version)
        elif version_key(wheel.version) >= FIRST_WHEEL_WITH_NVCC:
            release["pypi"] = True


def _add_cudnn(catalog: Record, version: str, key: str, platform: str, major: str) -> None:
    release = next((entry for entry in catalog["cudnn"] if entry["version"] == version), None)
    if release is None:
        release = {"version": version}
        catalog["cudnn"].append(release)
        sort_by_version(catalog["cudnn"])
    majors = release.setdefault(key, {})
    majors[platform] = " ".join(sorted({*majors.get(platform, "").split(), major}))


def cudnn_from_redist(catalog: Record, redist: str) -> Iterator[str]:
    for label in _labels(redist):
        component = json.loads(remote.read(f"{redist}/redistrib_{label}.json")).get("cudnn")
        if component is None:
            yield f"the manifest of cuDNN {label} has no cudnn component"
            continue
        for redist_platform, platform in REDIST_PLATFORMS.items():
            for variant in component.get(redist_platform, {}):
                if match := re.fullmatch(r"cuda(\d+)", variant):
                    # cuDNN's CUDA 10 builds serve 10.2 alone: library names changed with each minor then.
                    cuda = "10.2" if match[1] == "10" else match[1]
                    _add_cudnn(catalog, component["version"], "cuda", platform, cuda)


def cudnn_from_wheels(catalog: Record, index: str) -> Iterator[str]:
    for major in sorted({series["series"].split(".")[0] for series in catalog["cuda"]}):
        if int(major) < 11:
            continue
        for wheel in remote.wheels(index, f"nvidia-cudnn-cu{major}"):
            if wheel.platform and version_key(wheel.version) >= (8,):
                for key in ("cuda", "pypi"):
                    _add_cudnn(catalog, wheel.version, key, wheel.platform, major)
    yield from ()
