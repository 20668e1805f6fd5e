name: check

on:
  pull_request:

permissions:
  contents: read

jobs:
  manual:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install --constraint requirements.lock ".[diagrams]"
      # A pull request is checked out as a merge, whose first parent is the branch that it joins.
      - run: adm check --against HEAD^1 --deny page-moved --format github
      - if: ${{ !cancelled() }}
        run: adm diff HEAD^1 --format markdown >> "$GITHUB_STEP_SUMMARY"

  code:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run

  versions:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { python: "3.11", resolution: lowest-direct }
          - { python: "3.x", resolution: highest }
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          check-latest: true
      - run: make test-versions RESOLUTION=${{ matrix.resolution }}
        env:
          CI: "" # A test that needs a tool of the `code` job skips here.

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install --constraint requirements.lock --editable ".[semantic,mcp,diagrams,lsp,dev]"
      - run: python tools/build.py --strict
      - run: python -m pytest --numprocesses auto --dist worksteal
        env:
          CI: "" # A test that needs a tool of the Linux job skips here.
