// The sections that follow a command's options in its help.
import { Command } from 'commander';
import { PLATFORMS, RNG_IDS } from '../lib/dice/platforms.ts';
import { GAMES } from './options.ts';

const section = (heading: string, lines: readonly string[]): string =>
  [`\n${heading}:`, ...lines].join('\n  ');

export const RNG_HELP = section(
  'Values of --rng',
  RNG_IDS.map((id) => id.padEnd(8) + PLATFORMS[id].label),
);
export const SCENARIO_HELP = section(
  'Values of --scenario',
  GAMES.filter(({ scenarios }) => scenarios.length > 0).map(
    ({ id, scenarios }) => id.padEnd(9) + scenarios.map((scenario) => scenario.id).join(', '),
  ),
);

/** A command whose help ends in these sections, and then in each example's arguments and what it does. */
export function documented(
  name: string,
  sections: readonly string[],
  examples: Record<string, string>,
): Command {
  const width = Math.max(...Object.keys(examples).map(({ length }) => length));
  const lines = Object.entries(examples).map(([args, does]) => `dicestep ${args.padEnd(width)}  # ${does}`);
  return new Command(name).addHelpText('after', [...sections, section('Examples', lines)].join('\n'));
}

export const exitHelp = (...meanings: string[]): string =>
  section(
    'Exit status',
    meanings.map((meaning, status) => `${status}  ${meaning}`),
  );
