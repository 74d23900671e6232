"""Runs clang-tidy on every source and test: tidy.py BUILD_DIRECTORY [FILE_OR_FOLDER...]

Files that the build compiles together are linted together. They are pasted into one text, since
several checks pass over whatever is only included.

A text that has passed is not linted again until it, a header it includes, its flags, the
configuration or clang-tidy changes. The record of passes lives outside the checkout, and does not
depend on where the checkout is.
"""

import bisect
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TIDY = "clang-tidy-22"
ROOT = Path(__file__).resolve().parent.parent
CONFIGURATION = ROOT / ".clang-tidy"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "banmen-tidy"
VERSION = subprocess.check_output([TIDY, "--version"])
# Any macro directive makes readability-duplicate-include forget the includes before it.
BETWEEN_FILES = "#undef BANMEN_NEXT_FILE\n"


@dataclass
class Unit:
    """The project's files in one run of the compiler."""

    files: list[Path]
    compiler: str
    flags: list[str]
    directory: str


def unit_of(entry: dict[str, str]) -> Unit:
    source = Path(entry["file"]).resolve()
    files = [source]
    if source.parent.name == "Unity":
        included = re.findall(r'#include "(.+)"', source.read_text())
        files = [(source.parent / name).resolve() for name in included]

    compiler, *words = shlex.split(entry["command"])
    # The output, the input, and g++'s precompiled headers.
    for option in ("-o", "-c", "-include"):
        if option in words:
            del words[words.index(option) : words.index(option) + 2]
    # Warnings and loop optimizations are g++'s job.
    flags = [word for word in words if not word.startswith(("-W", "-fno-loop-"))] + ["-w"]
    own = [file for file in files if is_within(file, [ROOT / "src", ROOT / "tests"])]
    return Unit(own, compiler, flags, entry["directory"])


def is_within(file: Path, places: list[Path]) -> bool:
    return any(file.is_relative_to(place) for place in places)


@functools.cache
def digest(path: Path) -> bytes:
    # Generated files name the checkout.
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).digest()


def cache_key(unit: Unit, text: Path) -> str:
    command = [unit.compiler, *unit.flags, "-M", str(text)]
    rule = subprocess.check_output(command, cwd=unit.directory, text=True)

    key = hashlib.sha256(VERSION + digest(CONFIGURATION))
    key.update(" ".join(unit.flags).replace(str(ROOT), "").encode())
    for included in shlex.split(rule.replace("\\\n", " "))[1:]:
        key.update(digest(Path(unit.directory, included)))
    return key.hexdigest()


def findings(unit: Unit, text: Path) -> str:
    stamp = CACHE / cache_key(unit, text)
    if stamp.exists():
        return ""
    command = [TIDY, f"--config-file={CONFIGURATION}", "--quiet", str(text), "--", *unit.flags]
    result = subprocess.run(command, cwd=unit.directory, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        return result.stdout or result.stderr or f"{TIDY} failed on {unit.files[0]}"
    stamp.touch()
    return ""


def passes(unit: Unit) -> bool:
    if len(unit.files) == 1:
        report = findings(unit, unit.files[0])
    else:
        parts = [file.read_text() + BETWEEN_FILES for file in unit.files]
        starts = [sum(part.count("\n") for part in parts[:index]) for index in range(len(parts))]

        def place(match: re.Match[str]) -> str:
            index = bisect.bisect_left(starts, int(match[1])) - 1
            return f"{unit.files[index]}:{int(match[1]) - starts[index]}"

        with tempfile.TemporaryDirectory() as folder:
            joined = Path(folder, "joined.cpp")
            joined.write_text("".join(parts))
            report = re.sub(re.escape(str(joined)) + r":(\d+)", place, findings(unit, joined))
    print(report, end="", flush=True)
    return not report


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = [Path(name).resolve() for name in sys.argv[2:] or [ROOT / "src", ROOT / "tests"]]
    units = [
        unit
        for unit in map(unit_of, json.loads((build / "compile_commands.json").read_text()))
        if any(is_within(file, wanted) for file in unit.files)
    ]
    linted = {file for unit in units for file in unit.files}
    sources = {file for place in wanted for file in place.rglob("*.cpp")}
    left_out = {file for file in sources - linted if not file.stem.endswith("_windows")}
    for file in sorted(left_out):
        print(f"{file} is not part of the build, and so cannot be linted")

    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(passes, units)).count(False)
    print(f"clang-tidy: {len(linted)} files in {len(units)} texts, {failures} with findings")
    return 1 if failures or left_out or not units else 0


if __name__ == "__main__":
    sys.exit(main())
