"""Runs clang-tidy on every source and test: tidy.py BUILD_DIRECTORY [FILE...]

A file that has passed is not linted again until it, a header it includes, its flags, the
configuration or clang-tidy changes. The record of passes lives outside the checkout, and does not
depend on where the checkout is.
"""

import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

TIDY = "clang-tidy-16"
ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "banmen-tidy"
VERSION = subprocess.check_output([TIDY, "--version"])


@functools.cache
def digest(path: Path) -> bytes:
    # Generated files name the checkout.
    return hashlib.sha256(path.read_bytes().replace(bytes(ROOT), b"")).digest()


def cache_key(entry: dict[str, str]) -> str:
    command = [word for word in shlex.split(entry["command"]) if word != "-Werror"]
    output = command.index("-o")
    del command[output : output + 2]
    rule = subprocess.check_output([*command, "-M"], cwd=entry["directory"], text=True)

    key = hashlib.sha256(VERSION + digest(ROOT / ".clang-tidy"))
    key.update(" ".join(command).replace(str(ROOT), "").encode())
    for included in shlex.split(rule.replace("\\\n", " "))[1:]:
        key.update(digest(Path(entry["directory"], included)))
    return key.hexdigest()


def passes(build: Path, entry: dict[str, str]) -> bool:
    stamp = CACHE / cache_key(entry)
    if stamp.exists():
        return True
    # Warnings are g++'s job.
    command = [TIDY, "-p", str(build), "--quiet", "--extra-arg=-w", entry["file"]]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    stamp.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = [Path(name).resolve() for name in sys.argv[2:] or [ROOT / "src", ROOT / "tests"]]
    entries = [
        entry
        for entry in json.loads((build / "compile_commands.json").read_text())
        if any(Path(entry["file"]).resolve().is_relative_to(place) for place in wanted)
    ]
    CACHE.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        failures = list(pool.map(functools.partial(passes, build), entries)).count(False)
    print(f"clang-tidy: {len(entries)} files, {failures} with findings")
    return 1 if failures or not entries else 0


if __name__ == "__main__":
    sys.exit(main())
