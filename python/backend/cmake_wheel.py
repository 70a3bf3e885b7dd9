"""A build backend (PEP 517) that runs CMake. It needs no index, so it works offline."""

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
TAG = "cp310-abi3-" + re.sub(r"[-.]", "_", sysconfig.get_platform())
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
WHEEL = f"Wheel-Version: 1.0\nGenerator: underboss\nRoot-Is-Purelib: false\nTag: {TAG}\n"
NEEDS = (
    "Building underboss takes CMake, pkg-config, a C compiler, and the development packages of "
    "Python, utf8proc and jansson. In a checkout, ./dev wheel installs them."
)


def compile_package(build: Path) -> Path:
    """Returns the folder of the package."""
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


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    with tempfile.TemporaryDirectory() as build:
        package = sorted(compile_package(Path(build)).iterdir())
        files = {f"underboss/{path.name}": path.read_bytes() for path in package}
    details = f"{NAME}.dist-info"
    files[f"{details}/METADATA"] = METADATA.encode()
    files[f"{details}/WHEEL"] = WHEEL.encode()
    files[f"{details}/LICENSE"] = (ROOT / "LICENSE").read_bytes()
    record = "".join(record_line(*file) for file in files.items()) + f"{details}/RECORD,,\n"
    files[f"{details}/RECORD"] = record.encode()
    name = f"{NAME}-{TAG}.whl"
    with zipfile.ZipFile(Path(wheel_directory, name), "w") as wheel:
        for path, contents in files.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            wheel.writestr(entry, contents, zipfile.ZIP_DEFLATED)
    return name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    parts = "CMakeLists.txt LICENSE pyproject.toml cmake examples include python scenarios src"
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


if __name__ == "__main__":
    print(Path(sys.argv[1], build_wheel(sys.argv[1])))
