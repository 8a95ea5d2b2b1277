import { readTextOptions, writeDiagram } from '../core/board-text';
import type { Face } from '../core/diagram';
import type { TextOptions, TextStyle } from '../core/game';
import { failed, succeed, type Result } from '../core/result';
import type { FiringConfig } from './config';
import { diagramOf, fleetDiagram } from './diagram';
import { checkFleet, type Fleet } from './fleet/fleet';
import type { View } from './types';

/**
 * The board that a view's player fires at, as text, with its line counts if the game shows them. In
 * the plain style . is unknown, X a hit, o a miss, + an aimed shot, ^ an island, and # a ship that the viewer may
 * see. For the viewer's own ships in a game for two, give the opponent as `player`.
 *
 * @example
 * ```ts
 * console.log(toText(view(state), { style: 'emoji' }));
 * ```
 */
export function toText(view: View, options: TextOptions = {}): string {
  const diagram = diagramOf(view, options.player);
  // As in the view's marks, water that was marked is one more miss.
  const faces = diagram.faces.map((row) =>
    row.map((face): Face => (face.kind === 'marked-water' ? { kind: 'miss' } : face)),
  );
  return writeDiagram({ ...diagram, faces }, options);
}

/**
 * Where the ships of a fleet lie, as text, with line counts if the config shows them. Ships may
 * still be missing. In the `spoilers` style it is a game to play in chat.
 *
 * @example
 * ```ts
 * const fleet = orThrow(placeFleet(presets.sonar, 'chat'));
 * const message = orThrow(fleetToText(presets.sonar, fleet, { style: 'spoilers' }));
 * ```
 */
export function fleetToText(
  config: FiringConfig,
  fleet: Fleet,
  options: { readonly style?: TextStyle; readonly labels?: boolean } = {},
): Result<string> {
  const settings = readTextOptions(options);
  if (failed(settings)) return settings;
  const checked = checkFleet(config, fleet, { partial: true });
  if (failed(checked)) return checked;

  return succeed(writeDiagram(fleetDiagram(config, checked.right), settings.right));
}
