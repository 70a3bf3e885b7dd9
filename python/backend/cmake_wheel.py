"""A build backend (PEP 517) that runs CMake, and packs the result as a wheel.

It uses only the standard library. pip fetches any other backend from an index before each build,
even one that is installed, so `pip install .` would no longer work offline.
"""

import argparse
import base64
import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
VERSION = re.findall(r"Underboss VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[0]
NAME = f"underboss-{VERSION}"
METADATA = f"""\
Metadata-Version: 2.1
Name: underboss
Version: {VERSION}
Summary: The rules of Underboss, for bots that look ahead and agents that learn
License: MIT
Requires-Python: >=3.10
Provides-Extra: learn
Requires-Dist: numpy; extra == "learn"
Requires-Dist: gymnasium>=1.0; extra == "learn"
"""
WHEEL = "Wheel-Version: 1.0\nGenerator: underboss\nRoot-Is-Purelib: false\nTag: {tag}\n"
NEEDS = (
    "Building underboss takes CMake, pkg-config, a C compiler, and the development packages of "
    "Python, utf8proc and jansson. In a checkout, ./dev wheel installs them."
)
# Other people's work that goes inside the extensions, and where Debian keeps the licence of each.
BUNDLED = {
    "utf8proc": Path("/usr/share/doc/libutf8proc-dev/copyright"),
    "jansson": Path("/usr/share/doc/libjansson-dev/copyright"),
    "league-spartan": Path("/usr/share/doc/fonts-league-spartan/copyright"),
    "wasi-libc": Path("/usr/share/doc/wasi-libc/copyright"),
}


def compile_package(build: Path) -> Path:
    """Compile for this machine, and return the folder of the package."""
    options = ["PROGRAM=OFF", "PYTHON=ON"]
    configure = ["-S", str(ROOT), "-B", str(build), f"-DPython3_EXECUTABLE={sys.executable}"]
    make = ["--build", str(build), "--target", "python_package", "-j", str(os.cpu_count() or 1)]
    try:
        subprocess.run(["cmake", *configure, *(f"-DUNDERBOSS_{x}" for x in options)], check=True)
        subprocess.run(["cmake", *make], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise SystemExit(f"{error}\n{NEEDS}") from error
    return build / "python" / "underboss"


def record_line(path: str, contents: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(contents).digest()).decode().rstrip("=")
    return f"{path},sha256={digest},{len(contents)}\n"


def package_files(package: Path) -> dict[str, bytes]:
    return {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.is_file() and "__pycache__" not in path.relative_to(package).parts
    }


def pack_wheel(
    package: Path, platform: str, wheel_directory: str, licences: dict[str, Path]
) -> str:
    """Pack a compiled package for a platform such as "win_amd64", and return the wheel's name."""
    tag = f"cp310-abi3-{platform}"
    files = package_files(package)
    details = f"{NAME}.dist-info"
    files[f"{details}/METADATA"] = METADATA.encode()
    files[f"{details}/WHEEL"] = WHEEL.format(tag=tag).encode()
    files[f"{details}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    for work, licence in licences.items():
        files[f"{details}/licenses/{work}.txt"] = licence.read_bytes()
    record = "".join(record_line(*file) for file in files.items()) + f"{details}/RECORD,,\n"
    files[f"{details}/RECORD"] = record.encode()
    name = f"{NAME}-{tag}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for path, contents in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    return name


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    platform = re.sub(r"[-.]", "_", sysconfig.get_platform())
    licences = {work: path for work, path in BUNDLED.items() if path.exists()}
    with tempfile.TemporaryDirectory() as build:
        return pack_wheel(compile_package(Path(build)), platform, wheel_directory, licences)


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    parts = (
        "CMakeLists.txt LICENSE pyproject.toml cmake examples include python scenarios src wasm web"
    )
    name = f"{NAME}.tar.gz"
    with (
        tarfile.open(Path(sdist_directory, name), "w:gz") as archive,
        tempfile.NamedTemporaryFile("w") as details,
    ):
        for part in parts.split():
            archive.add(ROOT / part, f"{NAME}/{part}")
        print(METADATA, end="", file=details, flush=True)
        archive.add(details.name, f"{NAME}/PKG-INFO")
    return name


def main() -> None:
    parser = argparse.ArgumentParser(description="Make a wheel, by default for this machine.")
    parser.add_argument("folder", help="where to leave the wheel")
    parser.add_argument("--pack", nargs=2, metavar=("PACKAGE", "PLATFORM"), help="do not compile")
    parser.add_argument("--licence", nargs=2, metavar=("WORK", "FILE"), action="append", default=[])
    options = parser.parse_args()
    if options.pack:
        package, platform = options.pack
        licences = BUNDLED | {work: Path(file) for work, file in options.licence}
        name = pack_wheel(Path(package), platform, options.folder, licences)
    else:
        name = build_wheel(options.folder)
    print(Path(options.folder, name))


if __name__ == "__main__":
    main()
