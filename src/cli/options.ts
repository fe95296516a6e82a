// Flags that several commands share. Their values stay text, for the core's readers to judge.
import { Option } from 'commander';
import { PLATFORMS, RNG_IDS } from '../lib/dice/platforms.ts';
import { DEFAULT_SETUP } from '../lib/engine/setup.ts';

export function seedOption(note: string): Option {
  return new Option('--seed <n>', `the value given to srand: any integer, such as 23, -1 or 0x2A (${note})`);
}

export function rngOption(): Option {
  return new Option('--rng <id>', 'whose rand() to use; see below').default(
    DEFAULT_SETUP.rng,
    DEFAULT_SETUP.rng,
  );
}

export function rngHelp(): string {
  return ['', 'Values of --rng:', ...RNG_IDS.map((id) => `  ${id.padEnd(8)}${PLATFORMS[id].label}`)].join(
    '\n',
  );
}
