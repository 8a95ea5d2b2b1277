import { expect, type Page } from '@playwright/test';

/** Holds each of the worker's answers until the test lets it through. */
export async function holdAnswers(page: Page) {
  await page.addInitScript(() => {
    const held: (() => void)[] = [];
    Object.assign(window, { held });
    Object.defineProperty(Worker.prototype, 'onmessage', {
      set(this: Worker, listener: (event: MessageEvent) => void) {
        this.addEventListener('message', (event) => held.push(() => listener(event)));
      },
    });
  });
  return {
    answerArrives: () => expect.poll(() => page.evaluate('held.length')).toBe(1),
    letThrough: () => page.evaluate('held.shift()()'),
  };
}
