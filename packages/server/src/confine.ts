import type { EventEmitter } from 'node:events';

/**
 * Hands `failed` whatever an emitter's listeners throw, and any `error` event that has no listener.
 * Either would end the process, when all that has failed is one connection.
 */
export function confine(emitter: EventEmitter, failed: (error: unknown) => void): void {
  const emit = emitter.emit.bind(emitter);
  emitter.emit = (event: string | symbol, ...details: unknown[]) => {
    try {
      return emit(event, ...details);
    } catch (error) {
      failed(error);
      return true;
    }
  };
}
