"""Puts the web build and its page together as a static site.

Usage: make_site.py BUILD SITE    BUILD holds tercet.js and tercet.wasm
"""

import hashlib
import shutil
import subprocess
import sys
from pathlib import Path

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
# These keep their address from one version to the next.
AT_THE_TOP = {"index.html", "sw.js", "manifest.json", "icon.svg", "icon.png"}


def write_site(build: Path, site: Path) -> None:
    page = [path for path in (RESOURCES / "web").iterdir() if path.suffix != ".ts"]
    files = {path.name: path.read_bytes() for path in page}
    files["icon.svg"] = (RESOURCES / "icons/tercet.svg").read_bytes()
    pack = ["libdeflate-gzip", "-12", "-c", str(build / "tercet.wasm")]
    files["tercet.bin"] = subprocess.check_output(pack)
    files["tercet.js"] = (build / "tercet.js").read_bytes()

    content = b"".join(name.encode() + files[name] for name in sorted(files))
    version = hashlib.sha256(content).hexdigest()[:12]
    places = {name: name if name in AT_THE_TOP else f"{version}/{name}" for name in sorted(files)}
    cached = [place for place in places.values() if place not in ("sw.js", "index.html")]
    # The service worker keeps the program unpacked.
    values = {
        "@VERSION@": version,
        "@PROGRAM_BYTES@": str(len(files["tercet.bin"])),
        "@FILES@": " ".join(cached).replace(".bin", ".wasm"),
    }
    for name in ("index.html", "start.js", "sw.js"):
        for mark, value in values.items():
            files[name] = files[name].replace(mark.encode(), value.encode())

    shutil.rmtree(site, ignore_errors=True)
    (site / version).mkdir(parents=True)
    for name, place in places.items():
        (site / place).write_bytes(files[name])


if __name__ == "__main__":
    write_site(Path(sys.argv[1]), Path(sys.argv[2]))
