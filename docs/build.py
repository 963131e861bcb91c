"""Build the site in both languages, into docs/_build/html. It needs the `docs` extra."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

sys.path.insert(0, str(Path(__file__).parent / "_ext"))
import offline
import runtime

DOCS = Path(__file__).parent
BUILD = DOCS / "_build"
SITE = BUILD / "html"


def broken_links(site: Path) -> Iterator[str]:
    """Sphinx cannot check the links in generated HTML, nor those between the languages."""
    pages = {str(path): path.read_text("utf-8") for path in sorted(site.rglob("*.html"))}
    anchors = {path: set(re.findall(r' id="([^"]+)"', text)) for path, text in pages.items()}
    for path, text in pages.items():
        for link in sorted(set(re.findall(r'<(?:a|img) [^>]*?(?:href|src)="([^":]+)"', text))):
            url = urlsplit(link)
            target = os.path.normpath(Path(path).parent / unquote(url.path)) if url.path else path
            needs_anchor = url.fragment and not target.endswith("clause.html")
            if not os.path.exists(target) or (needs_anchor and url.fragment not in anchors[target]):
                yield f"{path}: broken link to {link}"


def main() -> int:
    shutil.rmtree(BUILD, ignore_errors=True)
    runtime.install()
    failed = False
    # One after the other, since each generates its pages into docs/reference.
    for lang in ("es", "en"):
        options = ["-W", "-n", "-q", "-D", f"language={lang}", "-d", BUILD / "doctrees" / lang]
        command = [sys.executable, "-m", "sphinx", *options, DOCS, SITE / lang]
        failed |= subprocess.run(list(map(str, command)), check=False).returncode != 0
    shutil.copytree(DOCS / "_root", SITE, dirs_exist_ok=True)
    if runtime.is_installed():
        runtime.write(SITE)
    else:
        print("The tools are left out: they need Node.js and npm, to fetch Pyodide.")
    offline.write(SITE)
    for problem in broken_links(SITE):
        print(problem, file=sys.stderr)
        failed = True
    print("The build failed." if failed else f"Serve it: python -m http.server -d {SITE}")
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
