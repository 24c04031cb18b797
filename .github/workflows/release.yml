name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Check the tag and package
        run: |
          releases="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases"
          npm run package -- --tag "$GITHUB_REF_NAME" \
            --manifest "$releases/latest/download/system.json" \
            --download "$releases/download/$GITHUB_REF_NAME/forge-rpg.zip"
      - run: bash .ci/run
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" release/forge-rpg.zip release/system.json --verify-tag --generate-notes
