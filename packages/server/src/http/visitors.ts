import type { SerializeOptions } from '@fastify/cookie';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Hub } from '../hub';
import { newGuest, type Account, type Identity } from '../identity';
import { Refused } from '../refused';
import { newToken } from '../tokens';

const sessionCookie = 'gridops_session';
const guestCookie = 'gridops_guest';

/** Tells where a request comes from and who sent it, by its origin and its cookies. */
export class Visitors {
  constructor(
    private readonly hub: Hub,
    /** The public origin, where a setting gives it. */
    private readonly origin: string | undefined,
  ) {}

  /** Refuses what another site's page has sent. A client that is not a browser names no origin, and passes. */
  checkOrigin(request: FastifyRequest): void {
    const { origin, 'sec-fetch-site': site } = request.headers;
    const own = this.origin ?? `${request.protocol}://${request.host.toLowerCase()}`;
    if (origin === undefined ? site !== 'cross-site' : origin === own) return;
    throw new Refused(
      'foreign-origin',
      `This server takes requests only from its own pages, at ${own}.`,
    );
  }

  async account(request: FastifyRequest): Promise<Account | null> {
    const token = request.cookies[sessionCookie];
    return token ? this.hub.accounts.findBySession(token) : null;
  }

  async requireAccount(request: FastifyRequest): Promise<Account> {
    const account = await this.account(request);
    if (!account) throw new Refused('not-logged-in', 'Log in first.');
    return account;
  }

  /** A new guest also gets a `Set-Cookie` value, which lets them back into their seats. */
  async identity(request: FastifyRequest): Promise<{ identity: Identity; cookie?: string }> {
    const known = request.cookies[guestCookie];
    const identity = (await this.account(request)) ?? (known ? newGuest(known) : null);
    if (identity) return { identity };
    const token = newToken();
    const cookie = request.server.serializeCookie(guestCookie, token, this.#cookieOptions(request));
    return { identity: newGuest(token), cookie };
  }

  async logIn(reply: FastifyReply, account: Account): Promise<void> {
    await this.#leave(reply.request, account);
    const token = await this.hub.accounts.startSession(account);
    const maxAge = Math.ceil(this.hub.limits.sessionLife / 1000);
    reply.setCookie(sessionCookie, token, { ...this.#cookieOptions(reply.request), maxAge });
  }

  async logOut(reply: FastifyReply): Promise<void> {
    await this.#leave(reply.request);
    reply.clearCookie(sessionCookie, this.#cookieOptions(reply.request));
  }

  /** The browser stops being whoever it was. Their offers would start games that it could not show. */
  async #leave(request: FastifyRequest, next?: Account): Promise<void> {
    const { identity } = await this.identity(request);
    if (identity.id !== next?.id) await this.hub.withdrawOffers(identity);
    const token = request.cookies[sessionCookie];
    if (token) await this.hub.accounts.endSession(token);
  }

  #cookieOptions(request: FastifyRequest): SerializeOptions {
    const secure = this.origin?.startsWith('https:') ?? request.protocol === 'https';
    return { path: '/', httpOnly: true, sameSite: 'lax', secure };
  }
}
