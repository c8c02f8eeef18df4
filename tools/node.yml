# Node.js, for a machine that has none.
channels: [conda-forge]
dependencies:
  - nodejs>=20
