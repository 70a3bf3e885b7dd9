"""macos.py WHEEL PYTHON: checks what macOS checks when it loads the wheel's extensions.

macOS cannot be run here. PYTHON is the executable of the oldest Python for that processor.
"""

import hashlib
import re
import struct
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

SIGNATURE_MAGIC, CODE_DIRECTORY_MAGIC = 0xFADE0CC0, 0xFADE0C02
AD_HOC, SHA256 = 2, 2


def dump(path, *options):
    return subprocess.check_output(["llvm-objdump", "--macho", *options, path], text=True)


def exported(path):
    command = ["llvm-nm", "--extern-only", "--defined-only", "--just-symbol-name", path]
    return set(subprocess.check_output(command, text=True).split())


def check_load_commands(path, version, processor):
    headers = dump(path, "--private-headers")
    assert re.search(rf"MH_MAGIC_64 +{processor.upper()} .* DYLIB ", headers), headers
    assert re.findall(r"platform (\S+)\n.*\n *minos (\S+)", headers) == [("macos", version)]
    libraries = re.findall(r"cmd LC_\w*(?:LOAD|REEXPORT)\w*_DYLIB\n.*\n *name (\S+)", headers)
    assert libraries == ["/usr/lib/libSystem.B.dylib"], libraries
    assert "LC_RPATH" not in headers


def check_symbols(path, python):
    """The linker has checked what comes from libSystem, but lets any other symbol be missing."""
    assert f"_PyInit_{path.name.partition('.')[0]}" in exported(path)
    imports = re.findall(r"(?m)^__DATA.* (\S+) +(\S+)$", dump(path, "--bind", "--lazy-bind"))
    assert {source for source, _ in imports} == {"libSystem", "flat-namespace"}, imports
    missing = {name for source, name in imports if source != "libSystem"} - exported(python)
    assert not missing, f"Python does not provide {missing}"


def check_signature(path):
    """An ad hoc signature is a hash of each page of the file, up to the signature itself."""
    (start,) = re.findall(
        r"LC_CODE_SIGNATURE\n.*\n *dataoff (\d+)", dump(path, "--private-headers")
    )
    contents = path.read_bytes()
    code, signature = contents[: int(start)], contents[int(start) :]
    magic, _, _, _, offset = struct.unpack_from(">5I", signature)
    assert magic == SIGNATURE_MAGIC
    directory = signature[offset:]
    magic, _, _, flags, hashes_at, _, _, page_count, length = struct.unpack_from(">9I", directory)
    hash_size, hash_kind, _, page_bits = struct.unpack_from("4B", directory, 36)
    assert (magic, flags & AD_HOC, hash_kind) == (CODE_DIRECTORY_MAGIC, AD_HOC, SHA256)
    assert length == len(code)
    pages = [code[at : at + 2**page_bits] for at in range(0, length, 2**page_bits)]
    hashes = directory[hashes_at : hashes_at + page_count * hash_size]
    assert hashes == b"".join(hashlib.sha256(page).digest() for page in pages), "a wrong hash"


def main(wheel, python):
    major, minor, processor = re.search(r"macosx_(\d+)_(\d+)_(\w+)\.whl", wheel).groups()
    with zipfile.ZipFile(wheel) as archive, tempfile.TemporaryDirectory() as folder:
        for name in ("_rules", "_engine"):
            path = Path(archive.extract(f"underboss/{name}.abi3.so", folder))
            check_load_commands(path, f"{major}.{minor}", processor)
            check_symbols(path, python)
            if processor == "arm64":  # Only there does macOS refuse code with no signature.
                check_signature(path)


main(*sys.argv[1:])
