packages:
  - packages/*
  - bench

# Each of these ships a prebuilt binary or works without its optional native part.
allowBuilds:
  cpu-features: false
  esbuild: false
  ssh2: false

# pnpm would otherwise stop to ask, and abort where there is no terminal.
confirmModulesPurge: false

# The root names the engine and the board by their folders, for npm's installs from git. They are
# optional because `pnpm add` cannot find such folders. Here pnpm would copy them before they are
# built, so they are linked instead.
overrides:
  gridops>@gridops/board: workspace:*
  gridops>@gridops/engine: workspace:*
