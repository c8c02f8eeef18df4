# What the tests need besides Chromium.
channels: [conda-forge]
dependencies:
  - firefox
  - geckodriver
  - postgresql
  - shellcheck
