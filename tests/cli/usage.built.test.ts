import { describe, expect, it } from 'vitest';
import { version } from '../../package.json';
import { dicestep } from '../support/cli.ts';

describe('Help', () => {
  it('lists every command, with examples', () => {
    const { status, stdout, stderr } = dicestep('--help');
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    for (const command of ['serve', 'dice', 'run', 'source', 'find', 'check'])
      expect(stdout).toContain(`\n  ${command} `);
    expect(stdout).toContain('Examples:');
  });

  it.each([
    ['serve', '--host'],
    ['dice', 'Code::Blocks'],
    ['run', 'wrong-order'],
    ['source', 'bad-round'],
  ])('for %s has examples and mentions %s', (command, word) => {
    const { status, stdout } = dicestep(command, '--help');
    expect(status).toBe(0);
    expect(stdout).toContain(word);
    expect(stdout).toContain(`Examples:\n  dicestep ${command} `);
  });
});

it("--version prints the package's version", () => {
  expect(dicestep('--version')).toEqual({ status: 0, stdout: `${version}\n`, stderr: '' });
});

it.each([
  ['rnu dra', /"rnu" is not a command.*serve, dice, run/],
  ['--prot 80', /unknown option '--prot'/],
  ['serve --port 65536', /"65536".*--port.*0 to 65,535/],
  ['serve --host=', /--host is empty/],
  ['dice --count 3', /--seed/],
  ['dice --seed 1', /--count/],
  ['dice --seed abc --count 3', /seed "abc".*integer/],
  ['dice --seed 1 --count -3', /"-3".*--count/],
  ['dice --seed 1 --count 3 --rng windows', /"windows".*glibc, msvc/],
  ['run', /game/],
  ['run craps', /"craps" is not a known game.*dra/],
  ['run dra extra', /too many arguments/],
  ['run dra --seed', /--seed/],
  ['run dra --seed=', /seed is empty/],
  ['run dra --scenario bad-round', /"bad-round".*bad-face/],
  ['run dra --games 3', /no games setting/],
  ['run dra --seed 1.5 --rng x', /"1\.5".*\n.*"x"/],
  ['run chicago --games 0', /"0".*1 to 1,000/],
  ['run chicago --games 1001', /"1001".*1 to 1,000/],
  ['run chicago --ties both', /"both".*two, one or draw/],
  ['source dra', /--out/],
  ['source dra --out=', /--out is empty/],
])('`dicestep %s` exits with 2 and a message that names the cause', (args, message) => {
  const { status, stdout, stderr } = dicestep(...args.split(' '));
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it.each([[['run', 'dra', '--seed', '\u001b[2J']], [['run', 'dra', '--\u001b[2J']]])(
  'The control characters in %j do not reach the terminal',
  (args) => {
    const { status, stderr } = dicestep(...args);
    expect(status).toBe(2);
    expect(stderr).not.toContain('\u001b');
  },
);
