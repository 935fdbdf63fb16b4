# Publishes the page and the add-on's installer. docs/developers/deploying.md says how to turn it on.
name: Publish the page

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions: {}

# One run at a time, so that an older build cannot replace a newer one.
concurrency: pages

jobs:
  # The dependencies' code runs in this job, so it may only read.
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: npm ci --ignore-scripts
      - run: npm run build
      - name: Gather the site
        run: node dev/gather-site.mjs
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.site.outputs.page_url }}
    steps:
      - id: site
        uses: actions/deploy-pages@v5
