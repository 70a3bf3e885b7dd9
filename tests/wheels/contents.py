"""contents.py WHEEL BUNDLE: the wheel is whole, with the page and the licences inside."""

import base64
import csv
import hashlib
import sys
import zipfile
from pathlib import Path

SOURCES = Path(__file__).resolve().parents[2] / "python"
FONT = Path("/usr/share/fonts/opentype/league-spartan/LeagueSpartan-SemiBold.otf")


def check_record(files, details):
    listed = {
        path: digest for path, digest, _ in csv.reader(files[f"{details}/RECORD"].decode().split())
    }
    assert listed.keys() == files.keys()
    for path in files.keys() - {f"{details}/RECORD"}:
        digest = base64.urlsafe_b64encode(hashlib.sha256(files[path]).digest()).decode()
        assert listed[path] == f"sha256={digest.rstrip('=')}", path


def check_package(files, suffix, bundle):
    for source in SOURCES.glob("underboss/**/*.py"):
        assert files[source.relative_to(SOURCES).as_posix()] == source.read_bytes(), source
    assert not [path for path in files if "__pycache__" in path]
    assert f"underboss/_rules{suffix}" in files
    for part in (bundle / "underboss.wasm", bundle / "main.js", bundle / "report.js", FONT):
        assert part.read_bytes() in files[f"underboss/_engine{suffix}"], f"it lacks {part.name}"


def check_licences(files, details):
    for work, words in (
        ("utf8proc", b"Unicode"),
        ("jansson", b"Permission is hereby granted"),
        ("league-spartan", b"SIL OPEN FONT LICENSE"),
    ):
        assert words in files[f"{details}/licenses/{work}.txt"], work


def main(wheel, bundle):
    with zipfile.ZipFile(wheel) as archive:
        files = {path: archive.read(path) for path in archive.namelist()}
    details = wheel.name.partition("-cp310")[0] + ".dist-info"
    check_record(files, details)
    check_package(files, ".pyd" if "win_amd64" in wheel.name else ".abi3.so", bundle)
    check_licences(files, details)


main(*map(Path, sys.argv[1:]))
