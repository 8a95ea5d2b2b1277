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

# The root names the engine by its folder, for npm's installs from git. pnpm would copy that folder
# before it is built, so here it is linked instead.
overrides:
  gridops>@gridops/engine: workspace:*
