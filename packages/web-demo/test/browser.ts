import { vi } from 'vitest';

// As much of a browser as the app's storage needs. Import it before anything that reads storage.

/** A test may hide the page, or leave its storage room for only so many characters. */
export const page = { hidden: false, quota: Infinity };

// As in a browser, the items are the object's own properties.
const items = Object.create({
  getItem: (key) => items[key] ?? null,
  setItem(key, text) {
    if (
      page.quota < Infinity &&
      Object.values({ ...items, [key]: text }).join('').length > page.quota
    )
      throw new DOMException('Storage is full.', 'QuotaExceededError');
    items[key] = text;
  },
  removeItem: (key) => Reflect.deleteProperty(items, key),
});

vi.stubGlobal('window', new EventTarget());
vi.stubGlobal('document', page);
vi.stubGlobal('history', { state: null });
vi.stubGlobal('matchMedia', () => ({ matches: false }));
vi.stubGlobal('localStorage', items);
