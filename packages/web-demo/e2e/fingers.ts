import { test as base } from './fixtures.ts';

export interface Point {
  x: number;
  y: number;
}
export type Touch = (
  type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
  ...points: Point[]
) => Promise<unknown>;

/** Tests that go through Chromium's own touch input. */
export const test = base.extend<{ touch: Touch }>({
  async touch({ page }, use) {
    const session = await page.context().newCDPSession(page);
    // Stamped a frame apart, so that a finger has the same speed on a busy machine.
    let timestamp = Date.now() / 1000;
    await use((type, ...points) => {
      timestamp =
        type === 'touchStart' ? Math.max(Date.now() / 1000, timestamp) : timestamp + 0.016;
      const touchPoints = points.map((point, id) => ({ ...point, id }));
      return session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    });
  },
});
