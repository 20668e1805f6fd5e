name: publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  deployments: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    if: github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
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
      - run: pip install --constraint requirements.lock ".[diagrams,semantic]"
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
      - if: steps.published.outputs.commit
        run: adm check --against .published --deny page-moved --format github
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
      - run: adm build --strict --semantic --site-url "$SITE_URL" --format github
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist
          include-hidden-files: true
      - id: deploy
        uses: actions/deploy-pages@v5
