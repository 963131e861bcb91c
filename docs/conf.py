"""Sphinx settings. `python docs/build.py` builds the site in both languages."""

import gc
import sys
from importlib import metadata
from pathlib import Path

DOCS = Path(__file__).parent
sys.path[:0] = [str(DOCS / "_ext"), str(DOCS.parent)]
gc.set_threshold(500_000)  # The theme copies the whole table of contents for each page.

project = "bttf-rules"
release = metadata.version(project)

extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx_copybutton",
    "rules_reference",
    "offline",
]
exclude_patterns = ["_build", "_generated"]
templates_path = ["_templates"]
default_role = "literal"
myst_enable_extensions = ["colon_fence", "deflist"]
myst_heading_anchors = 3
smartquotes = False

autodoc_member_order = "groupwise"
autodoc_preserve_defaults = True
autodoc_default_options = {
    "members": True,
    "undoc-members": True,
    "inherited-members": "BaseException,ImportError,Enum,int,str,tuple",
}
add_module_names = False
python_use_unqualified_type_names = True
python_maximum_signature_line_length = 88
toc_object_entries_show_parents = "hide"
# The build is offline, so other packages' types have no page; nor have our private ones.
nitpick_ignore_regex = [
    ("py:(class|obj|data)", r"(?!bttf_rules\.).*"),
    ("py:(class|obj|data)", r"bttf_rules\.(.*\.)?_.*"),
]

html_theme = "furo"
html_title = project
html_static_path = ["_static"]
html_css_files = ["site.css", *sorted(f"tools/{p.name}" for p in DOCS.glob("_static/tools/*.css"))]
html_js_files = ["site.js"]
html_copy_source = False
html_show_copyright = False
html_show_search_summary = False
html_use_index = False
html_domain_indices = False
html_theme_options: dict[str, object] = {"top_of_page_buttons": []}
