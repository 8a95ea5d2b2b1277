const barWidth = 30;
const redrawInterval = 100;

/** A bar on standard error, drawn only if that is a terminal. */
export class ProgressBar {
  readonly #start = performance.now();
  #done = 0;
  #drawnAt = -Infinity;

  constructor(private readonly total: number) {
    this.#draw();
  }

  advance(): void {
    this.#done++;
    if (performance.now() - this.#drawnAt >= redrawInterval) this.#draw();
  }

  clear(): void {
    this.#show('');
  }

  #draw(): void {
    this.#drawnAt = performance.now();
    const share = this.#done / this.total;
    const bar = '#'.repeat(Math.floor(share * barWidth)).padEnd(barWidth, '-');
    const secondsLeft = ((this.#drawnAt - this.#start) * (1 / share - 1)) / 1000;
    const estimate = share > 0 ? `, ${Math.ceil(secondsLeft)} s left` : '';
    this.#show(`[${bar}] ${this.#done} of ${this.total}${estimate}`);
  }

  #show(line: string): void {
    const { stderr } = process;
    if (!stderr.isTTY) return;
    stderr.write(`\r${line.slice(0, (stderr.columns || 80) - 1)}`);
    stderr.clearLine(1);
  }
}
