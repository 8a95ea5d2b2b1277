// npm runs this when it installs the repository from git, which holds nothing built. pnpm runs it
// too, after each install, and the set-up installs with pnpm: there it would call itself for ever.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) await import('./setup.js');
