# Checks each change, publishes the default branch to GitHub Pages, and attaches the site to the
# release of each tag.
# In the repository's settings, set the source of Pages to "GitHub Actions".
name: manual

on:
  pull_request:
  push:
    branches: [main, master]
    tags: ["**"]
  workflow_dispatch:

permissions:
  contents: read

env:
  # The folder that holds the manual, from the top of the repository.
  MANUAL: .
  # What pip installs: adm's git URL, as git+https://HOST/OWNER/REPOSITORY@TAG.
  # Write it here: a pull request from a fork gets none of the repository's variables.
  ADM_SOURCE: "{{ source }}"
{% raw %}

jobs:
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "adm[diagrams] @ ${ADM_SOURCE:?set it at the top of this workflow}"
      # A pull request is checked out as a merge, whose first parent is the branch that it joins.
      - run: adm check --root "$MANUAL" --against HEAD^1 --deny placeholder --deny page-moved --format github
      - if: ${{ !cancelled() }}
        run: adm diff --root "$MANUAL" HEAD^1 --format markdown >> "$GITHUB_STEP_SUMMARY"

  publish:
    if: github.ref == 'refs/heads/main' || github.ref == 'refs/heads/master'
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      deployments: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "adm[diagrams,semantic] @ ${ADM_SOURCE:?set it at the top of this workflow}"
      # The last push will not do: it may have failed, and so never have been published.
      - id: published
        name: Find the commit that was last published
        run: |
          gh api --paginate "repos/$GITHUB_REPOSITORY/deployments?environment=github-pages" \
            --jq '.[] | "\(.id) \(.sha)"' > "$RUNNER_TEMP/deployments"
          while read -r id commit; do
            states=$(gh api "repos/$GITHUB_REPOSITORY/deployments/$id/statuses" --jq '.[].state')
            if grep -qx success <<< "$states"; then
              echo "commit=$commit" >> "$GITHUB_OUTPUT"
              break
            fi
          done < "$RUNNER_TEMP/deployments"
        env:
          GH_TOKEN: ${{ github.token }}
      # As a folder, since a forced push may have left that commit on no branch.
      - if: steps.published.outputs.commit
        uses: actions/checkout@v5
        with:
          ref: ${{ steps.published.outputs.commit }}
          path: .published
          persist-credentials: false
      - name: Check against what was last published
        run: |
          against=()
          if [[ -d .published/$MANUAL/corpus || -d .published/$MANUAL/entries ]] ||
            grep -qs "^[^#]*extends" ".published/$MANUAL/adm.toml"; then
            against=(--against ".published/$MANUAL")
          else
            echo "::notice::No manual was published from $MANUAL before, so none is compared."
          fi
          adm check --root "$MANUAL" "${against[@]}" --deny placeholder --deny page-moved --format github
      # The model, and what it made of the entries that have not changed.
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/adm
            ~/.cache/huggingface
          key: adm-${{ github.sha }}
          restore-keys: adm-
      - id: pages
        uses: actions/configure-pages@v6
      - run: adm build --root "$MANUAL" --out dist --semantic --site-url "$SITE_URL" --format github
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - run: pip install "adm[diagrams,semantic] @ ${ADM_SOURCE:?set it at the top of this workflow}"
      - run: adm check --root "$MANUAL" --deny placeholder --format github
      - run: adm build --root "$MANUAL" --out dist --semantic --format github
      - run: cd dist && zip --quiet --recurse-paths ../site.zip .
      - run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" site.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
{% endraw %}
