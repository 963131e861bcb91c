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
_LINK = re.compile(r'<(?:a|img|source) [^>]*?(?:href|src|srcset)="([^":]+)"')


def broken_links(site: Path) -> Iterator[str]:
    """Sphinx cannot check the links in generated HTML, nor those between the languages."""
    pages = {str(path): path.read_text("utf-8") for path in sorted(site.rglob("*.html"))}
    anchors = {path: set(re.findall(r' id="([^"]+)"', text)) for path, text in pages.items()}
    for path, text in pages.items():
        for link in sorted(set(_LINK.findall(text))):
            url = urlsplit(link)
            target = os.path.normpath(Path(path).parent / unquote(url.path)) if url.path else path
            # These pages read their fragments, rather than scroll to them.
            is_read = target.endswith("clause.html") or Path(target).parent.name == "tools"
            needs_anchor = url.fragment and not is_read
            if not os.path.exists(target) or (needs_anchor and url.fragment not in anchors[target]):
                yield f"{path}: broken link to {link}"


def _start_sphinx(lang: str) -> "subprocess.Popen[bytes]":
    """Each language generates its pages into its own source folder, so they can run at once."""
    source = DOCS if lang == "en" else BUILD / "source" / lang
    if source != DOCS:
        source.mkdir(parents=True)
        (source / "index.md").touch()
    options = ["-W", "-n", "-q", "-D", f"language={lang}", "-d", BUILD / "doctrees" / lang]
    command = [sys.executable, "-m", "sphinx", "-c", DOCS, *options, source, SITE / lang]
    return subprocess.Popen(list(map(str, command)))


def main() -> int:
    shutil.rmtree(BUILD, ignore_errors=True)
    runtime.install()
    builds = [_start_sphinx(lang) for lang in ("en", "es")]
    failed = sum(build.wait() != 0 for build in builds) > 0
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
