import { drawBox } from './frame';
import { bind, hint, type Binding, type Page, type Status } from './page';
import type { PageStack } from './page-stack';
import { centred, lineWidth, type Area, type Canvas, type Line } from '../tty/canvas';
import { unknownSequence, type Key } from '../tty/input';
import { widthOf, wrap } from '../tty/text';
import { theme } from './theme';
import type { FormField } from './form-fields';

/** Why a form was not accepted, and the name of the field at fault. An engine error is one. */
export interface FormError {
  readonly message: string;
  readonly field?: string | undefined;
}

/** Why the form is refused, or what to do now that the form is accepted. */
export type Outcome = FormError | (() => void);

export interface FormPlan {
  readonly title: string;
  readonly intro?: string;
  readonly fields: readonly FormField[];
  /** What Enter is said to do. */
  readonly action: string;
  /** Whether Enter goes through the fields before it submits. */
  readonly enterAdvances?: boolean;
  /** Whether it stays open once accepted. */
  readonly staysOpen?: boolean;
  submit(): Outcome | Promise<Outcome>;
  /** What Esc is said to do, and does once the form has closed. */
  readonly cancel?: readonly [effect: string, next?: () => void];
}

/** A page of fields. */
export class Form implements Page {
  readonly title: string;
  #focus: FormField;
  #error: string | null = null;

  constructor(
    private readonly pages: PageStack,
    private readonly plan: FormPlan,
  ) {
    this.title = plan.title;
    [this.#focus] = this.#fields();
  }

  #fields(): FormField[] {
    return this.plan.fields.filter(({ shown }) => shown?.() ?? true);
  }

  #move(by: number): void {
    const fields = this.#fields();
    this.#focus = fields[(fields.indexOf(this.#focus) + by + fields.length) % fields.length];
  }

  #leave(next: (() => void) | undefined, staysOpen = false): void {
    if (!staysOpen) this.pages.dismiss(this);
    next?.();
  }

  #submit(): void {
    this.pages.waitFor(Promise.resolve(this.plan.submit()), (outcome) => {
      if (typeof outcome === 'function') this.#leave(outcome, this.plan.staysOpen);
      else {
        this.#error = outcome.message;
        this.#focus =
          this.#fields().find(({ name }) => name && name === outcome.field) ?? this.#focus;
      }
    });
  }

  type(key: Key): boolean {
    if (key === unknownSequence) {
      this.#error = 'Escape sequences and control characters are not allowed here.';
      return true;
    }
    const taken = this.#focus.type(key);
    if (taken) this.#error = null;
    return taken;
  }

  bindings(): Binding[] {
    const { action, enterAdvances, cancel: [effect, cancel] = ['back'] } = this.plan;
    const fields = this.#fields();
    const onward = enterAdvances && this.#focus !== fields.at(-1);
    const moving: Binding[] = [
      { keys: ['DOWN', 'TAB', 'j'], hint: ['↑↓', 'choose'], run: () => this.#move(1) },
      { keys: ['UP', 'SHIFT_TAB', 'k'], run: () => this.#move(-1) },
    ];

    return [
      ...(fields.length > 1 ? moving : []),
      ...(enterAdvances ? [] : [hint('←→', 'change')]),
      bind(['ENTER'], onward ? 'next' : action, () => (onward ? this.#move(1) : this.#submit())),
      bind(['ESCAPE', 'q'], effect, () => this.#leave(cancel)),
    ];
  }

  status(): Status {
    if (this.#error) return { text: this.#error, style: theme.bad };
    return { text: this.#focus.help ?? '', style: theme.quiet };
  }

  draw(canvas: Canvas, body: Area): void {
    const { title, intro, action } = this.plan;
    const fields = this.#fields();
    const width = 60;
    const lines = intro ? [...wrap(intro, width - 4), ''] : [];
    const spacing = lines.length + 2 * fields.length + 4 <= body.height ? 2 : 1;
    const height = lines.length + spacing * fields.length + 6 - spacing;
    const inside = drawBox(canvas, centred(body, { width, height }), title);
    canvas.writeLines(inside.x, inside.y + 1, lines);

    const indent = Math.max(...this.plan.fields.map(({ label }) => widthOf(label))) + 4;
    for (const [index, field] of fields.entries()) {
      const y = inside.y + 1 + lines.length + spacing * index;
      const focused = field === this.#focus;
      canvas.write(inside.x, y, `${focused ? '▸' : ' '} ${field.label}`, focused ? theme.key : {});
      canvas.onClick({ ...inside, y, height: 1 }, () => (this.#focus = field));
      field.draw(
        canvas,
        { x: inside.x + indent, y, width: inside.width - indent, height: 1 },
        focused,
      );
    }

    const button: Line = [[' Enter', theme.key], ` ${action} `];
    const [x, y] = [inside.x + inside.width - lineWidth(button), inside.y + inside.height - 1];
    canvas.button(x, y, button, { paper: 'raised' }, () => this.#submit());
  }
}
