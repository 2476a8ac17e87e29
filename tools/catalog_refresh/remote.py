"""Reads manifests, index pages and single members of wheels, from a URL or a folder."""

import io
import json
import re
import urllib.parse
import urllib.request
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

TIMEOUT_SECONDS = 60
PLATFORM_TAGS = {
    "linux-x86_64": re.compile(r"(many)?linux\w*_x86_64"),
    "linux-aarch64": re.compile(r"(many)?linux\w*_aarch64"),
    "windows-x86_64": re.compile(r"win_amd64"),
}


def read(location: str, headers: dict[str, str] | None = None) -> bytes:
    if "://" not in location:
        return Path(location).read_bytes()
    request = urllib.request.Request(location, headers=headers or {})
    with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
        body: bytes = response.read()
    return body


def listing(location: str) -> str:
    """Text that holds the name of each file in a folder or on an index page."""
    if "://" not in location:
        return "\n".join(path.name for path in Path(location).iterdir())
    return read(location + "/").decode()


@dataclass(frozen=True)
class Wheel:
    version: str
    label: str
    python: str
    platform_tag: str
    url: str
    size: int
    date: str

    @property
    def platform(self) -> str | None:
        found = (name for name, tag in PLATFORM_TAGS.items() if tag.match(self.platform_tag))
        return next(found, None)


def _index_files(page: str) -> list[dict[str, Any]]:
    body = read(page, {"Accept": "application/vnd.pypi.simple.v1+json, text/html;q=0.1"}).decode()
    if body.lstrip().startswith("{"):
        files: list[dict[str, Any]] = json.loads(body)["files"]
        return files
    links = re.findall(r'<a[^>]*href="([^"#]+)[^>]*>([^<]+)</a>', body)
    return [{"url": url, "filename": name.strip()} for url, name in links]


def wheels(index: str, project: str) -> list[Wheel]:
    """The project's final, unyanked releases."""
    page = f"{index.rstrip('/')}/{project}/"
    name = re.compile(r"[^-]+-([\d.]*\d)(?:\+([\w.]+))?-(?:\d\w*-)?([\w.]+)-\w+-([\w.]+)\.whl")
    return [
        Wheel(
            version=match[1],
            label=match[2] or "",
            python=match[3],
            platform_tag=match[4],
            url=urllib.parse.urljoin(page, file["url"]),
            size=file.get("size", 0),
            date=file.get("upload-time", "")[:10],
        )
        for file in _index_files(page)
        if not file.get("yanked") and (match := name.fullmatch(file["filename"]))
    ]


class _RangeFile(io.RawIOBase):
    """A remote file that is fetched only where it is read: wheels are gigabytes."""

    def __init__(self, url: str, size: int) -> None:
        if not size:
            request = urllib.request.Request(url, method="HEAD")
            with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
                size = int(response.headers["Content-Length"])
        self._url = url
        self._size = size
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._position = offset + (0, self._position, self._size)[whence]
        return self._position

    def readinto(self, buffer: Any) -> int:
        end = min(self._size, self._position + len(buffer))
        if end <= self._position:
            return 0
        data = read(self._url, {"Range": f"bytes={self._position}-{end - 1}"})
        if len(data) == self._size:  # the server ignored the range
            data = data[self._position : end]
        buffer[: len(data)] = data
        self._position += len(data)
        return len(data)


def open_wheel(wheel: Wheel) -> zipfile.ZipFile:
    return zipfile.ZipFile(io.BufferedReader(_RangeFile(wheel.url, wheel.size), 1 << 20))


def member(archive: zipfile.ZipFile, ending: str) -> bytes:
    """The member with the shortest such name (wheels vendor other wheels), or nothing."""
    names = sorted((name for name in archive.namelist() if name.endswith(ending)), key=len)
    return archive.read(names[0]) if names else b""


def requirements(archive: zipfile.ZipFile) -> str:
    """The wheel's requirements, one a line, without the spaces and brackets that older ones hold."""
    lines = re.findall(r"^Requires-Dist: (.*)$", member(archive, ".dist-info/METADATA").decode(), re.M)
    return "\n".join(re.sub(r"[ ()\r]", "", line) for line in lines)


def bound(requirement_lines: str, project: str, operator: str) -> str | None:
    """The version after `operator` in the requirement on a project, given as a pattern."""
    match = re.search(rf"^{project}(?:\[[^]]*])?(?:[<>=!][^;\n]*,)?{operator}([\d.]*\d)", requirement_lines, re.M)
    return match[1] if match else None
