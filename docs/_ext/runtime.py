"""What the site's tools run on: Pyodide from its npm package, and the library with its needs.

    python docs/_ext/runtime.py

refreshes just that, with the scripts and styles, in a site that is already built.
"""

import gzip
import json
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator
from hashlib import sha256
from importlib import metadata
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import bttf_rules
from bttf_rules._site.trying.recipes import recipe_files
from bttf_rules._text.catalogue import LANGUAGES
from bttf_rules._text.clauses import spec_folder

DOCS = Path(__file__).parents[1]
PACKAGES = DOCS.parent / "node_modules"
_PINS: dict[str, str] = json.loads((DOCS.parent / "package.json").read_bytes())["dependencies"]
_NEEDS = ("attrs", "cattrs", "cloudpickle", "markupsafe", "tomlkit", "typing_extensions")
_UNUSED = ("_cli", "__pycache__", "_spec", "_examples")


def is_installed() -> bool:
    """Whether the pinned npm packages are here."""
    notes = {name: PACKAGES / name / "package.json" for name in _PINS}
    return all(
        note.exists() and json.loads(note.read_bytes())["version"] == _PINS[name]
        for name, note in notes.items()
    )


def install() -> None:
    """Without npm this does nothing. If npm fails, it says why."""
    if not is_installed() and (npm := shutil.which("npm")):
        command = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(command, cwd=DOCS.parent, check=False)


def _files() -> Iterator[tuple[str, Path]]:
    package = Path(bttf_rules.__file__).parent
    for path in package.rglob("*"):
        name = path.relative_to(package)
        if path.is_file() and path.suffix != ".po" and set(name.parts).isdisjoint(_UNUSED):
            yield f"bttf_rules/{name.as_posix()}", path
    for path in spec_folder().rglob("*"):
        if path.is_file():
            yield f"bttf_rules/_spec/{path.relative_to(spec_folder()).as_posix()}", path
    for path in recipe_files():
        yield f"bttf_rules/_examples/{path.parent.name}/{path.name}", path
    for need in _NEEDS:
        for file in metadata.files(need) or ():
            if file.suffix == ".py" or file.name == "METADATA" or "LICENSE" in file.name:
                yield file.as_posix(), Path(str(file.locate()))


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Uncompressed, since the whole packs smaller than its files do one by one.

    The same files give the same bytes, so a browser keeps its copy until something changes.
    """
    with ZipFile(zipped := BytesIO(), "w") as archive:
        for name, data in files:
            archive.writestr(ZipInfo(name), data)
    return zipped.getvalue()


def write(site: Path) -> None:
    folder, source, pyodide = site / "runtime", PACKAGES / "pyodide", f"pyodide-{_PINS['pyodide']}/"
    shutil.rmtree(folder, ignore_errors=True)
    (folder / pyodide).mkdir(parents=True)
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json"):
        shutil.copy(source / name, folder / pyodide)
    shutil.copy(PACKAGES / "idiomorph/dist/idiomorph.esm.js", folder / "idiomorph.js")
    with ZipFile(source / "python_stdlib.zip") as archive:
        stdlib = _zipped((name, archive.read(name)) for name in archive.namelist())
    parts = {
        "wasm": (source / "pyodide.asm.wasm").read_bytes(),
        "stdlib": stdlib,
        "library": _zipped((name, path.read_bytes()) for name, path in sorted(_files())),
    }
    manifest: dict[str, object] = {"pyodide": pyodide}
    for part, data in parts.items():
        # Not every host compresses, and one might unpack a file that ends in ".gz" by itself.
        path = f"{part}-{sha256(data).hexdigest()[:12]}.packed"
        size = (folder / path).write_bytes(gzip.compress(data, 7, mtime=0))
        manifest[part] = {"path": path, "size": size}
    (folder / "manifest.json").write_text(json.dumps(manifest), "utf-8")


if __name__ == "__main__":
    import offline

    if not is_installed():
        sys.exit("Run `python docs/build.py` first, with Node.js and npm installed.")
    write(DOCS / "_build/html")
    for lang in LANGUAGES:
        shutil.copytree(DOCS / "_static", DOCS / f"_build/html/{lang}/_static", dirs_exist_ok=True)
    offline.write(DOCS / "_build/html")
