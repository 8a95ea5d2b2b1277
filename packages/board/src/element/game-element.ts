import { failed, succeed, type GameRecord, type Result } from '@gridops/engine';
import type { Theme } from '../config';
import { adopt, html } from '../dom';
import screenCss from '../screen/screen.css?inline';
import themesCss from '../themes.css?inline';
import {
  attributeNames,
  readMatch,
  readOptions,
  readReplay,
  readTheme,
  type AttributeName,
  type Attributes,
} from './attributes';
import elementCss from './element.css?inline';
import { Play } from './play';
import { Replay } from './replay';
import type { Showing } from './sheet';

function attributesOf(element: Element): Attributes {
  const entries = attributeNames.map((name) => {
    const text = element.getAttribute(name);
    return [name, text?.trim() ? text : null];
  });
  return Object.fromEntries(entries) as Attributes;
}

/** The property that stands for an attribute. Frameworks set these in place of attributes. */
function reflection(name: AttributeName): PropertyDescriptor & ThisType<Element> {
  return {
    get() {
      return this.getAttribute(name);
    },
    set(value?: string | object | null) {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, typeof value === 'string' ? value : JSON.stringify(value));
    },
  };
}

/** The class is made here, since a server has no `HTMLElement` to extend. */
export function defineGameElement(): void {
  class GridopsGame extends HTMLElement {
    static readonly observedAttributes = attributeNames;

    readonly #frame = html('div', { class: 'game' });
    /** It outlives a move to another place in the page. */
    #showing: Result<Showing> | undefined;
    /** Whether an attribute has changed since `#showing` was read from them. */
    #stale = true;
    #open: Showing | undefined;

    constructor() {
      super();
      const root = this.attachShadow({ mode: 'open' });
      adopt(root, themesCss, screenCss, elementCss);
      root.append(this.#frame);
    }

    get record(): GameRecord | null {
      return this.#open?.record ?? null;
    }

    connectedCallback(): void {
      // A property that was set before the element was defined hides the one of its class.
      for (const name of attributeNames.filter((own) => Object.hasOwn(this, own))) {
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#draw();
    }

    disconnectedCallback(): void {
      this.#close();
    }

    attributeChangedCallback(name: AttributeName, before: string | null, now: string | null): void {
      if (before === now) return;
      this.#stale ||= name !== 'theme';
      // Attributes that are set one after another describe one game.
      queueMicrotask(() => this.#draw());
    }

    #draw(): void {
      if (!this.isConnected) return;
      const attributes = attributesOf(this);
      if (this.#stale || !this.#showing) {
        this.#close();
        this.#showing = this.#read(attributes);
        this.#stale = false;
      }
      const theme = readTheme(attributes);
      this.#frame.dataset.theme = failed(theme) ? 'light' : theme.right;
      if (failed(this.#showing)) this.#refuse(this.#showing.left.message);
      else if (failed(theme)) this.#refuse(theme.left.message);
      else this.#show(this.#showing.right, theme.right);
    }

    #read(attributes: Attributes): Result<Showing> {
      if (attributes.code !== null) {
        const table = readReplay(attributes.code);
        return failed(table) ? table : succeed(new Replay(table.right));
      }
      const options = readOptions(attributes);
      if (failed(options)) return options;
      const match = readMatch(attributes);
      return failed(match) ? match : succeed(new Play(match.right, this, options.right));
    }

    #show(showing: Showing, theme: Theme): void {
      if (this.#open) showing.setTheme(theme);
      else {
        this.#frame.replaceChildren();
        showing.open(this.#frame, theme);
      }
      this.#open = showing;
    }

    #refuse(message: string): void {
      this.#close();
      const heading = html('b', {}, 'This <gridops-game> cannot be shown.');
      this.#frame.replaceChildren(html('p', { class: 'refusal', role: 'alert' }, heading, message));
    }

    #close(): void {
      this.#open?.close();
      this.#open = undefined;
    }
  }

  for (const name of attributeNames)
    Object.defineProperty(GridopsGame.prototype, name, reflection(name));
  customElements.define('gridops-game', GridopsGame);
}
