import { extension, type Extension } from '../shell/extension';
import { findServer, me } from './server/me';

async function load(): Promise<Extension> {
  return (await findServer())
    ? (await import('./with-server')).withServer()
    : (await import('./without-server')).withoutServer;
}

/** Looks for a server, and then loads whatever there is to add to the app. */
export function startOnline(): void {
  // A member's board comes from the server, so a local one would be snatched away as they began it.
  if (me.get() !== null) extension.set({ deal: () => false, page: () => false });
  load().then(extension.set, () => extension.set({}));
}
