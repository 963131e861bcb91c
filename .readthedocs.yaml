version: 2

build:
  os: ubuntu-24.04
  tools:
    python: "3.12"
  # One project serves both languages, side by side, as the language switch expects.
  commands:
    - pip install -e '.[docs]'
    - python docs/build.py
    - mkdir -p "$READTHEDOCS_OUTPUT"
    - cp -r docs/_build/html "$READTHEDOCS_OUTPUT/html"
