import { fail, failed, succeed, type Result } from '../../core/result';
import { checkSoloRules, type SoloConfig, type SoloRules } from '../config';
import { checkFleet } from '../fleet/fleet';

/** A config for one that has been checked: its rules, and its fleet if it was given one. */
export type FullSoloConfig = SoloRules & Pick<SoloConfig, 'fleet'>;

/** All of a config but the secret `fleet`. */
export function rulesOf<Config extends SoloConfig>(config: Config): Omit<Config, 'fleet'> {
  if (!('fleet' in Object(config))) return config;
  const rules = { ...config };
  Reflect.deleteProperty(rules, 'fleet');
  return rules;
}

export function checkSoloConfig(config: SoloConfig): Result<FullSoloConfig> {
  const rules = checkSoloRules(rulesOf(config));
  if (failed(rules) || config.fleet === undefined) return rules;
  const fleet = checkFleet(rules.right, config.fleet);
  return failed(fleet)
    ? fail('invalid-config', fleet.left.message, 'fleet')
    : succeed({ ...rules.right, fleet: fleet.right });
}
