import type { KeyClaim } from '../host';
import { Dialog } from '../ui/dialog';
import type { PageStack } from '../ui/page-stack';

/** Asks, one account at a time, whether it is the visitor's. Refusing them all uncovers the page beneath. */
export function askAboutClaims(
  pages: PageStack,
  claims: readonly KeyClaim[],
  confirmed: () => void,
): void {
  const claim = claims.at(0);
  if (!claim) return;
  const text = `Your SSH key was added to the account "${claim.name}" in the web app. Anyone can paste a public key there, so say yes only if you did.`;
  // Enter picks the first, and a hasty Enter must not give the key away.
  const choices = [
    { key: 'n', label: 'not me', run: () => askAboutClaims(pages, claims.slice(1), confirmed) },
    { key: 'y', label: 'yes, that is me', run: () => pages.attempt(claim.confirm(), confirmed) },
  ];
  pages.push(new Dialog(pages, { title: 'Is this you?', text, choices, refusal: 'skip' }));
}
