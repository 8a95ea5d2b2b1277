import type { KeyClaim } from '../host';
import { Dialog } from '../ui/dialog';
import type { ScreenStack } from '../ui/screen-stack';

/** Asks, one account at a time, whether it is the visitor's. Refusing them all uncovers the screen beneath. */
export function askAboutClaims(
  screens: ScreenStack,
  claims: readonly KeyClaim[],
  confirmed: () => void,
): void {
  const claim = claims.at(0);
  if (!claim) return;
  const text = `Your SSH key was added to the account "${claim.name}" in the web app. Anyone can paste a public key there, so say yes only if you did.`;
  // Enter picks the first, and a hasty Enter must not give the key away.
  const choices = [
    { key: 'n', label: 'not me', run: () => askAboutClaims(screens, claims.slice(1), confirmed) },
    { key: 'y', label: 'yes, that is me', run: () => screens.attempt(claim.confirm(), confirmed) },
  ];
  screens.push(new Dialog(screens, { title: 'Is this you?', text, choices, refusal: 'skip' }));
}
