"""Runs clang-tidy on every source of the given builds.

Qt's headers cost more than our code, so the sources are checked in a few groups, each as one file.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import dropwhile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
# The first pattern that matches a source's path names its group. A program is a group of its own.
GROUPS = {
    r"_main\.cpp|stand_ins": "",
    r"_test\.cpp": "suites",
    r"^tests/": "test-support",
    r"^installer/(base|platform|probe|fetch|unpack|python)/": "engine-low",
    r"^installer/(catalog|plan|source|apply)/": "engine-middle",
    r"^installer/": "engine-high",
    r"^wizard/": "wizard",
    r"": "other",
}


def flags_of(command: str) -> list[str]:
    """The compiler's options, without its files and without GCC's precompiled header."""
    words = shlex.split(command)
    skipped = {"-o", "-c", "-include"}
    kept = [word for before, word in zip(words, words[1:], strict=False) if not skipped & {before, word}]
    options = dropwhile(lambda word: not word.startswith("-"), kept)
    return [word for word in options if not word.startswith(("-Winvalid-pch", "-Wa,", "-Werror"))]


def mingw_flags() -> list[str]:
    """Clang does not find the C++ library of Debian's -posix cross compiler by itself."""
    include = max(Path("/usr/lib/gcc/x86_64-w64-mingw32").glob("*-posix")) / "include/c++"
    return ["--target=x86_64-w64-mingw32", "-nostdinc++", f"-isystem{include}", f"-isystem{include}/x86_64-w64-mingw32"]


def sources_in(build: Path) -> Iterator[tuple[Path, dict[str, str]]]:
    for entry in json.loads((build / "compile_commands.json").read_text()):
        file = Path(entry["file"])
        names = re.findall(r'#include "(.*)"', file.read_text()) if file.parent.name == "Unity" else [file]
        yield from ((Path(name), entry) for name in names)


def groups_in(build: Path, seen: set[Path]) -> dict[str, tuple[list[Path], list[str]]]:
    groups: dict[str, tuple[list[Path], list[str]]] = {}
    for source, entry in sources_in(build):
        if source.suffix != ".cpp" or build in source.parents or source in seen:
            continue
        seen.add(source)
        path = source.relative_to(ROOT).as_posix()
        key = next(name for pattern, name in GROUPS.items() if re.search(pattern, path)) or source.stem
        sources, flags = groups.setdefault(key, ([], []))
        sources.append(source)
        own = flags_of(entry["command"]) + (mingw_flags() if "mingw" in entry["command"] else [])
        if len(own) > len(flags):
            flags[:] = own
    return groups


def joined(sources: list[Path]) -> str:
    """Suites reuse names, so each gets a namespace, with its headers read beforehand."""
    suites = [source for source in sources if source.stem.endswith("_test")]
    headers = (line for suite in suites for line in re.findall(r"^#include (?!.*moc).*", suite.read_text(), re.M))
    lines = list(dict.fromkeys(headers))
    for source in sources:
        include = f'#include "{source}" // NOLINT'
        lines += [f"namespace {source.stem} {{", include, "}"] if source in suites else [include]
    return "\n".join(lines) + "\n"


def check(build: Path, key: str, sources: list[Path], flags: list[str]) -> bool:
    unity = build / "tidy" / f"{key}.cpp"
    unity.parent.mkdir(exist_ok=True)
    unity.write_text(joined(sources))
    ours = f"--header-filter=^{ROOT}/(app|bench|installer|tests|wizard)/"
    command = ["clang-tidy", "--quiet", f"--config-file={ROOT}/.clang-tidy", ours, str(unity), "--", *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    print(f"clang-tidy {build.name} {key}: {'failed' if result.returncode else 'clean'}", flush=True)
    print(result.stdout + (result.stderr if result.returncode else ""), end="", flush=True)
    return result.returncode == 0


def main() -> int:
    """Arguments are build folders. TIDY_ONLY narrows the run to the groups whose name holds one of its words."""
    seen: set[Path] = set()
    only = os.environ.get("TIDY_ONLY", "").split(" ")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = [
            pool.submit(check, ROOT / build, key, *group)
            for build in sys.argv[1:]
            for key, group in groups_in(ROOT / build, seen).items()
            if any(word in key for word in only)
        ]
    return 0 if results and all(result.result() for result in results) else 1


if __name__ == "__main__":
    sys.exit(main())
