# A tag vX.Y.Z that equals the package's version becomes a GitHub release and an image.
name: release

on:
  push:
    tags: ["v[0-9]*"]

permissions: {}

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Build the wheel, and try it outside the checkout
        run: |
          python -m venv "$RUNNER_TEMP/venv"
          export PATH="$RUNNER_TEMP/venv/bin:$PATH"
          pip install --constraint requirements.lock build
          python -m build --outdir dist
          pip install --constraint requirements.lock dist/*.whl
          cd "$RUNNER_TEMP"
          if [ "$(pickgate --version)" != "pickgate ${GITHUB_REF_NAME#v}" ]; then
            echo "::error::The tag is not the version in pyproject.toml."
            exit 1
          fi
          pickgate demo
      - run: make test
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      packages: write
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - name: Build the image, and try it
        run: |
          image="ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}"
          echo "IMAGE=$image" >> "$GITHUB_ENV"
          docker build --tag "$image" .
          docker run --rm "$image" demo
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          docker login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<< "$GH_TOKEN"
          docker push "$IMAGE"
          gh release create "$GITHUB_REF_NAME" dist/* policies/pickgate.schema.json \
            --verify-tag --generate-notes
