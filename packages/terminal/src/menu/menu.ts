import {
  daily,
  dailyGames,
  dateAt,
  orThrow,
  setups,
  type DailyGame,
  type Preset,
} from '@gridops/engine';
import {
  customForm,
  dailyTitles,
  dayWords,
  families,
  familyNames,
  levelsOf,
  presetWords,
  traitsOf,
  type CustomForm,
  type FamilyName,
} from '@gridops/table';
import { drawBox } from '../ui/frame';
import { customGameForm } from './settings-form';
import { twoPlayerForm } from './two-player-form';
import { LeaderboardPage } from './leaderboards';
import { bind, type Binding, type Page, type Status } from '../ui/page';
import type { PageStack } from '../ui/page-stack';
import type { Abilities } from '../tty/abilities';
import { centred, type Area, type Canvas } from '../tty/canvas';
import type { Key } from '../tty/input';
import type { Colour } from '../tty/style';
import { clip, pad, wrap } from '../tty/text';
import { theme } from '../ui/theme';
import type { MenuItem, Backend } from '../backend';
import { largeText } from '../ui/large-text';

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

/** The first page: every game, and all else that the backend offers. */
export class Menu implements Page {
  readonly title = 'Menu';
  /** Kept, so that each remembers its values. */
  readonly #customForms = new Map<string, Page>();
  readonly #games: readonly Column[];
  #column = 0;
  #row = 0;

  constructor(
    private readonly pages: PageStack,
    private readonly backend: Backend,
  ) {
    this.#games = familyNames.map((family) => this.#familyColumn(family));
  }

  #presetItem(preset: Preset): MenuItem {
    const { title, summary } = presetWords[preset];
    const forTwo = traitsOf(setups[preset]).players === 2;
    const choose = (): void => {
      if (forTwo) this.pages.push(twoPlayerForm(this.pages, this.backend, { preset }));
      else this.backend.play({ preset });
    };
    return { label: title, summary, choose };
  }

  #dailyItem(game: DailyGame): MenuItem {
    // The menu may have been on the screen since before midnight.
    const choose = (): void => {
      const { setup, seed } = orThrow(daily(game, dateAt(Date.now())));
      this.backend.playCustom(setup, seed);
    };
    const summary = `${dayWords(dateAt(Date.now()))}, the same for everyone`;
    return { label: dailyTitles[game], summary, choose };
  }

  #customItem(form: CustomForm, isFirst: boolean): MenuItem {
    const choose = (): void => {
      const page =
        this.#customForms.get(form.name) ?? customGameForm(this.pages, this.backend, form);
      this.#customForms.set(form.name, page);
      this.pages.push(page);
    };
    return { label: isFirst ? 'Custom' : form.title, summary: form.summary, choose };
  }

  #familyColumn(family: FamilyName): Column {
    const presets = [...levelsOf(family), ...families[family].offered];
    const onServer = this.backend.online;
    const forms = presets.flatMap((name) => customForm(setups[name].game, { onServer }) ?? []);
    const customs = [...new Map(forms.map((form) => [form.name, form])).values()];
    return {
      heading: families[family].title,
      items: [
        ...presets.map((name) => this.#presetItem(name)),
        ...customs.map((form, index) => this.#customItem(form, index === 0)),
      ],
    };
  }

  #displayItem(): MenuItem {
    const { terminal } = this.pages;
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
    const [pages, backend] = [this.pages, this.backend];
    const leaderboards = {
      label: 'Leaderboards',
      summary: 'The ten best of this month, this year and all time',
      choose: () => pages.push(new LeaderboardPage(pages, backend)),
    };
    const dailies = dailyGames.map((game) => this.#dailyItem(game));
    const flagChord = {
      label: `Quick flags: ${pages.flagChord ? 'on' : 'off'}`,
      summary: 'A number flags its neighbours when they must all be bombs',
      choose: () => (pages.flagChord = !pages.flagChord),
    };
    const quit = { label: 'Quit', summary: 'Back to the shell', choose: () => pages.quit() };
    return [
      ...this.#games,
      {
        heading: 'More',
        items: [
          ...backend.extras(),
          ...dailies,
          leaderboards,
          flagChord,
          this.#displayItem(),
          quit,
        ],
      },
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
      bind(['ENTER', ' '], 'open', () => this.#selected().choose()),
      bind(['q'], 'quit', () => this.pages.quit()),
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
      const text = pad(`${selected ? '▸' : ' '} ${label}`, width + 2);
      canvas.button(x - 1, y + row, text, selected ? theme.selected : {}, () => {
        [this.#column, this.#row] = [column, row];
        choose();
      });
    }
  }

  draw(canvas: Canvas, body: Area): void {
    const columns = this.#columns();
    const width = Math.min(Math.floor(body.width / columns.length), 25);
    const height = Math.max(...columns.map(({ items }) => items.length)) + 2;
    const notes = this.backend
      .notes()
      .flatMap(({ text, style }) => wrap(text, 3 * width - 2).map((line) => ({ line, style })));
    // In the smallest window, the greeting gives way to the notes.
    const greeting = height + notes.length + 2 <= body.height ? 2 : 0;
    const needed = greeting + height + notes.length;
    const logo =
      body.height - needed < 4
        ? []
        : canvas.unicode
          ? largeText('GRIDOPS')
          : ['', 'G R I D O P S', ''];
    const gap = Number(body.height - needed - logo.length >= 3);
    const whole = centred(body, {
      width: columns.length * width,
      height: needed + logo.length + 2 * gap,
    });

    logo.forEach((line, row) =>
      canvas.centre(body, whole.y + row, line, { ink: logoInks[row], bold: true }),
    );
    const top = whole.y + logo.length + gap + greeting;
    if (greeting > 0) canvas.centre(body, top - 2, clip(this.backend.greeting(), body.width));
    for (const [index, column] of columns.entries()) {
      const area = { x: whole.x + index * width, y: top, width, height };
      this.#drawColumn(canvas, area, column, index);
    }
    for (const [row, { line, style }] of notes.entries()) {
      canvas.centre(body, top + height + gap + row, line, style ?? theme.quiet);
    }
  }
}
