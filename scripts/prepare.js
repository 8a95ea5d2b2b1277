// npm runs this when it installs the repository from git, which holds nothing built. pnpm runs it
// too, after each install, and the set-up installs with pnpm: there it would call itself for ever.
// When pnpm installs from git, `prepack` builds.
import { basename } from 'node:path';

if (!basename(process.env.npm_execpath ?? '').startsWith('pnpm')) await import('./setup.js');
