import { presetNames, setups, type Preset } from '@gridops/engine';
import { gamesForTwo, presetWords } from '@gridops/table';
import { drawBox } from './chrome';
import { contestForm, customForm } from './game-forms';
import { LeaderboardScreen } from './leaderboards';
import type { Binding, Screen, Status } from './screen';
import type { Stage } from './stage';
import type { Abilities } from './terminal/abilities';
import { centred, type Area, type Canvas } from './terminal/canvas';
import type { Key } from './terminal/input';
import type { Colour } from './terminal/style';
import { clip, pad, wrap } from './terminal/text';
import { theme } from './theme';
import type { MenuItem, Venue } from './venue';
import { lettering } from './widgets/lettering';

interface Column {
  readonly heading: string;
  readonly items: readonly MenuItem[];
}

const displays: readonly (readonly [name: string, abilities: Abilities])[] = [
  ['full', { colours: 256, unicode: true }],
  ['16 colours', { colours: 16, unicode: true }],
  ['no colour', { colours: 0, unicode: true }],
  ['ASCII', { colours: 256, unicode: false }],
  ['plain', { colours: 0, unicode: false }],
];

const logoInks: readonly Colour[] = ['cyan', 'cyan', 'blue'];

/** The first screen: every game, and all else that the venue offers. */
export class Menu implements Screen {
  readonly title = 'Menu';
  readonly #stage: Stage;
  readonly #venue: Venue;
  #column = 0;
  #row = 0;

  constructor(stage: Stage, venue: Venue) {
    this.#stage = stage;
    this.#venue = venue;
  }

  #presetItem(preset: Preset): MenuItem {
    const { title, summary } = presetWords[preset];
    const forTwo = gamesForTwo.some((game) => game === preset);
    const choose = (): void => {
      if (forTwo) this.#stage.push(contestForm(this.#stage, this.#venue, { preset }));
      else this.#venue.play({ preset });
    };
    return { label: title, summary, choose };
  }

  #displayItem(): MenuItem {
    const { terminal } = this.#stage;
    const { colours, unicode } = terminal.abilities;
    const index = displays.findIndex(
      ([, other]) => other.colours === colours && other.unicode === unicode,
    );
    return {
      label: `Display: ${index < 0 ? 'ASCII' : displays[index][0]}`,
      summary: 'Fewer colours or simpler symbols, if the screen looks wrong',
      choose: () => (terminal.abilities = displays[(index + 1) % displays.length][1]),
    };
  }

  #columns(): Column[] {
    const [stage, venue] = [this.#stage, this.#venue];
    const presetsOf = (...games: string[]): MenuItem[] =>
      presetNames
        .filter((name) => games.includes(setups[name].game))
        .map((name) => this.#presetItem(name));
    const custom = {
      label: 'Custom',
      summary: 'Your own size, bombs and rules',
      choose: () => stage.push(customForm(stage, venue)),
    };
    const leaderboards = {
      label: 'Leaderboards',
      summary: 'The ten best of this month, this year and all time',
      choose: () => stage.push(new LeaderboardScreen(stage, venue)),
    };
    const quit = { label: 'Quit', summary: 'Back to the shell', choose: () => stage.quit() };
    return [
      { heading: 'Minesweeper', items: [...presetsOf('minesweeper', 'duel'), custom] },
      { heading: 'Battleship', items: presetsOf('battleship', 'versus') },
      { heading: 'More', items: [...venue.extras(), leaderboards, this.#displayItem(), quit] },
    ];
  }

  #selected(): MenuItem {
    const { items } = this.#columns()[this.#column];
    return items[Math.min(this.#row, items.length - 1)];
  }

  /** Up and down run on from one column into the next. */
  #move(key: Key): void {
    const lengths = this.#columns().map(({ items }) => items.length);
    const turn = (by: number): void => {
      this.#column = (this.#column + by + lengths.length) % lengths.length;
    };
    if (['LEFT', 'h', 'SHIFT_TAB'].includes(key)) turn(-1);
    else if (['RIGHT', 'l', 'TAB'].includes(key)) turn(1);
    else this.#row += ['UP', 'k'].includes(key) ? -1 : 1;

    if (this.#row < 0) {
      turn(-1);
      this.#row = Infinity;
    } else if (this.#row === lengths[this.#column] && ['DOWN', 'j'].includes(key)) {
      turn(1);
      this.#row = 0;
    }
    this.#row = Math.min(this.#row, lengths[this.#column] - 1);
  }

  bindings(): Binding[] {
    const keys = ['DOWN', 'UP', 'LEFT', 'RIGHT', 'h', 'j', 'k', 'l', 'TAB', 'SHIFT_TAB'];
    return [
      { keys, hint: ['Arrows/hjkl', 'choose'], run: (key) => this.#move(key) },
      {
        keys: ['ENTER', ' '],
        hint: ['Enter', 'open'],
        run: () => this.#selected().choose(),
      },
      { keys: ['q'], hint: ['q', 'quit'], run: () => this.#stage.quit() },
    ];
  }

  status(): Status {
    const { label, summary } = this.#selected();
    return { text: `${label.replace(/:.*| \(.*/, '')}: ${summary}`, style: theme.strong };
  }

  #drawColumn(canvas: Canvas, area: Area, { heading, items }: Column, column: number): void {
    const { x, y, width } = drawBox(canvas, area, heading);
    for (const [row, { label, choose }] of items.entries()) {
      const selected = column === this.#column && row === Math.min(this.#row, items.length - 1);
      const strip = { x: x - 1, y: y + row, width: width + 2, height: 1 };
      const text = pad(`${selected ? '▸' : ' '} ${label}`, strip.width);
      canvas.write(strip.x, strip.y, text, selected ? theme.selected : {});
      canvas.onClick(strip, ({ button }) => {
        if (button !== 'left') return;
        [this.#column, this.#row] = [column, row];
        choose();
      });
    }
  }

  draw(canvas: Canvas, body: Area): void {
    const columns = this.#columns();
    const width = Math.min(Math.floor(body.width / columns.length), 25);
    const height = Math.max(...columns.map(({ items }) => items.length)) + 2;
    const notes = this.#venue
      .notes()
      .flatMap(({ text, style }) => wrap(text, 3 * width - 2).map((line) => ({ line, style })));
    const needed = 2 + height + notes.length;
    const logo =
      body.height - needed < 4
        ? []
        : canvas.unicode
          ? lettering('GRIDOPS')
          : ['', 'G R I D O P S', ''];
    const gap = Number(body.height - needed - logo.length >= 3);
    const whole = centred(body, {
      width: columns.length * width,
      height: needed + logo.length + 2 * gap,
    });

    logo.forEach((line, row) =>
      canvas.centre(body, whole.y + row, line, { ink: logoInks[row], bold: true }),
    );
    const top = whole.y + logo.length + gap + 2;
    canvas.centre(body, top - 2, clip(this.#venue.greeting(), body.width));
    for (const [index, column] of columns.entries()) {
      this.#drawColumn(
        canvas,
        { x: whole.x + index * width, y: top, width, height },
        column,
        index,
      );
    }
    for (const [row, { line, style }] of notes.entries()) {
      canvas.centre(body, top + height + gap + row, line, style ?? theme.quiet);
    }
  }
}
