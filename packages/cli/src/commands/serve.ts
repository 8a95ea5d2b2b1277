export interface ServeFlags {
  readonly host: string;
}

export function serve({ host }: ServeFlags): Promise<void> {
  return Promise.reject(new Error(`This build has no server to run on ${host}.`));
}
