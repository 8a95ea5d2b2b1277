import { failed, succeed, type GameRecord, type Result } from '@gridops/engine';
import { ReplayTable, type Advisor } from '@gridops/table';
import type { Theme } from '../config';
import { adopt, html } from '../dom';
import screenCss from '../screen/screen.css?inline';
import themesCss from '../themes.css?inline';
import {
  attributeNames,
  readCode,
  readMatch,
  readOptions,
  readRecord,
  readTheme,
  type AttributeName,
  type Attributes,
} from './attributes';
import { Computer } from './computer';
import { dealingWords, once, type Soon } from './dealing';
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
    /** It outlives a move to another place in the page, and is absent while a board is searched for. */
    #showing: Result<Showing> | undefined;
    /** Whether an attribute has changed since `#showing` was read from them. */
    #stale = true;
    /** The JSON of a record that was given since then. */
    #given: string | undefined;
    #dealer: Computer | undefined;
    #open: Showing | undefined;

    constructor() {
      super();
      this.attachShadow({ mode: 'open' }).append(this.#frame);
    }

    get record(): GameRecord | null {
      return this.#open?.record ?? null;
    }

    set record(record: GameRecord | string | null | undefined) {
      if (!record) return;
      const json = typeof record === 'string' ? record : JSON.stringify(record);
      // A framework hands back the record that it has just heard.
      if (!this.#stale && json === JSON.stringify(this.record)) return;
      [this.#given, this.#stale] = [json, true];
      queueMicrotask(() => this.#draw());
    }

    connectedCallback(): void {
      adopt(this, themesCss, screenCss, elementCss);
      // A property that was set before the element was defined hides the one of its class.
      for (const name of [...attributeNames, 'record'].filter((own) => Object.hasOwn(this, own))) {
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
      if (this.#stale) this.#load(attributes);
      const theme = readTheme(attributes);
      this.#frame.dataset.theme = failed(theme) ? 'light' : theme.right;
      if (!this.#showing)
        this.#frame.replaceChildren(html('p', { class: 'dealing', role: 'status' }, dealingWords));
      else if (failed(this.#showing)) this.#refuse(this.#showing.left.message);
      else if (failed(theme)) this.#refuse(theme.left.message);
      else this.#show(this.#showing.right, theme.right);
    }

    #load(attributes: Attributes): void {
      this.#close();
      this.#dealer?.stop();
      const dealer = (this.#dealer = new Computer());
      const showing = this.#read(attributes, dealer.advisor);
      [this.#showing, this.#given, this.#stale] = [undefined, undefined, false];
      if (showing instanceof Promise)
        void showing.then((found) => {
          dealer.stop();
          if (dealer === this.#dealer) this.#showing = found;
          this.#draw();
        });
      else this.#showing = showing;
    }

    #read(attributes: Attributes, advisor: Advisor): Soon<Showing> {
      if (attributes.code !== null && !this.#given)
        return once(readCode(attributes.code, advisor), (match) =>
          failed(match) ? match : succeed(new Replay(new ReplayTable(match.right))),
        );
      const options = readOptions(attributes);
      if (failed(options)) return options;
      return once(
        this.#given ? readRecord(this.#given, advisor) : readMatch(attributes, advisor),
        (match) => (failed(match) ? match : succeed(new Play(match.right, this, options.right))),
      );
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
