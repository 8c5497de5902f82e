# Checks and builds the site, and publishes it. In the repository's settings, set Pages to
# deploy from GitHub Actions.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - run: python check.py
      - id: pages
        uses: actions/configure-pages@v6
      - name: Check the relays in relays.txt, by writing and reading
        run: .venv/bin/python -m tools.check_relays > build/working-relays.txt
      - name: Build the site with those that work
        run: sed 's/^/--relay=/' build/working-relays.txt | xargs .venv/bin/connect4 build build/site --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
