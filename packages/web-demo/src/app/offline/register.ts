import { createStore } from '../../kit/store';

/** Whether a reload would bring a newer version than this tab is running. */
export const isOutdated = createStore(false);

async function register(): Promise<void> {
  const workers = navigator.serviceWorker;
  let hadWorker = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    isOutdated.set(hadWorker);
    hadWorker = true;
  });
  // So that fetching the whole app does not hold up its first screen.
  await new Promise((resolve) => window.addEventListener('load', resolve));
  await workers.register('service-worker.js');
  const registration = await workers.ready;
  // A browser looks for a new version only when a page loads, and an installed app stays open for days.
  document.addEventListener('visibilitychange', () => {
    if (!document.hidden) registration.update().catch(playOn);
  });
}

/** With no network, no room or no permission, the app works as any page does. */
const playOn = (): undefined => undefined;

/** Has the service worker keep the app's files. Browsers offer one only over HTTPS and on localhost. */
export function keepForOffline(): void {
  if (import.meta.env.PROD && 'serviceWorker' in navigator) register().catch(playOn);
}
