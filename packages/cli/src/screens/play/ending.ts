import { presetOf } from '@gridops/engine';
import { nextLevel, presetWords } from '@gridops/table';
import { asError, type Fetched } from '../score-rows';
import type { Binding, Screen, Status } from '../screen';
import type { Stage } from '../stage';
import type { Area, Canvas } from '../terminal/canvas';
import type { Key } from '../terminal/input';
import { theme } from '../theme';
import { drawResults, resultsWidth } from './results';
import type { Scene } from './scene';
import type { Sitting } from './sitting';

/** For this many milliseconds after the end, Enter was meant for the game, not as "play again". */
const afterglow = 800;

/** The columns that a board may have beside the results. */
const boardRoom = { least: 30, most: 100 };

/** What a game's screen becomes once it is over: the results, and the offer of another game. */
export class Ending {
  readonly #sitting: Sitting;
  readonly #screen: Screen;
  readonly #since = performance.now();
  #standing: Fetched = null;
  #showResults = true;

  constructor(stage: Stage, sitting: Sitting, screen: Screen) {
    this.#sitting = sitting;
    this.#screen = screen;
    stage.after(sitting.standing().catch(asError), (standing) => (this.#standing = standing));
  }

  #offer(): string | null {
    if (this.#sitting.offer) return this.#sitting.offer();
    return this.#sitting.table.snapshot().seats.length === 1 ? 'Play again?' : 'Rematch?';
  }

  status(): Status {
    return { text: this.#offer() ?? '', style: theme.key };
  }

  bindings(): Binding[] {
    const { view, viewer, seats } = this.#sitting.table.snapshot();
    const [replay, boards] =
      seats.length === 1 ? ['play again', 'whole board'] : ['rematch', 'both boards'];
    const bindings: Binding[] = [];
    if (this.#offer()) {
      const run = (key: Key): void => {
        if (key !== 'ENTER' || performance.now() - this.#since > afterglow)
          this.#sitting.again(this.#screen);
      };
      bindings.push({
        keys: ['y', 'r', 'ENTER'],
        hint: ['y', viewer === 'spectator' ? 'watch' : replay],
        run,
      });
    }
    const preset = presetOf(view);
    const next = preset && view.status === 'won' && nextLevel[preset];
    if (next) {
      const run = (): void => this.#sitting.again(this.#screen, next);
      bindings.push({ keys: ['+'], hint: ['+', `try ${presetWords[next].title}`], run });
    }
    const toggle = (): boolean => (this.#showResults = !this.#showResults);
    return [
      ...bindings,
      { keys: ['TAB'], hint: ['Tab', this.#showResults ? boards : 'results'], run: toggle },
    ];
  }

  draw(canvas: Canvas, body: Area, scene: Scene): void {
    if (!this.#showResults) {
      scene.draw(canvas, body);
      return;
    }
    const width = Math.min(body.width - resultsWidth, boardRoom.most);
    const x = Math.floor((body.width - resultsWidth - width) / 2);
    const shared = width >= boardRoom.least;
    if (shared) scene.draw(canvas, { ...body, x, width });
    const panel = shared ? { ...body, x: x + width, width: resultsWidth } : body;
    const records = this.#sitting.records?.() ?? [];
    drawResults(canvas, panel, this.#sitting.table.snapshot(), this.#standing, records);
  }
}
