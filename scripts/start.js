import './setup.js';

// npm runs scripts from the package's root, but file arguments are relative to where it was called.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../packages/cli/dist/bin.js');
