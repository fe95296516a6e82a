import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { InputError } from '../../lib/base/input-error.ts';
import { parseWholeNumber } from '../../lib/base/parse.ts';
import { listOf, quote } from '../../lib/base/words.ts';
import { examples } from '../options.ts';
import { serveSite } from '../site-server.ts';

const DEFAULT_PORT = 4310;
const DEFAULT_PORTS = [...Array.from({ length: 10 }, (_, i) => DEFAULT_PORT + i), 0];

function urlOf(address: string, port: number): string {
  return `http://${address.includes(':') ? `[${address}]` : address}:${port}/`;
}

function announce({ address, port }: AddressInfo): void {
  // "Every address" is not one that a browser can open.
  const everywhere = address === '0.0.0.0' || address === '::';
  console.log(`DiceStep is at ${urlOf(everywhere ? '127.0.0.1' : address, port)}`);
  if (everywhere)
    for (const other of Object.values(networkInterfaces()).flat())
      if (other?.family === 'IPv4' && !other.internal)
        console.log(`On the network: ${urlOf(other.address, port)}`);
  console.error('Press Ctrl+C to stop.');
}

async function serve(flags: { port?: string; host: string }): Promise<void> {
  const ports =
    flags.port === undefined ? DEFAULT_PORTS : [parseWholeNumber('--port', flags.port, 0, 65_535)];
  // Node takes an empty host to mean every address.
  const host = flags.host.trim().replace(/^\[(.+)\]$/, '$1');
  if (host === '') throw new InputError('--host is empty. Use an address such as 127.0.0.1 or 0.0.0.0.');
  const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
  announce((await serveSite(site, host, ports)).address() as AddressInfo);
}

const EXAMPLES = examples({
  'serve --port 8080': 'for this computer only',
  'serve --host 0.0.0.0': 'for everyone on the network',
});

export function addServe(program: Command): void {
  program
    .command('serve', { isDefault: true })
    .description('serve the site and print its address (the default command)')
    .option(
      '--port <n>',
      `the port; 0 means any free one (default: ${DEFAULT_PORT}, or the next that is free)`,
    )
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .addHelpText('after', EXAMPLES)
    .action(serve);
  // Commander hands any word that is not a command to the default one.
  program.hook('preSubcommand', (_, command) => {
    const [word] = program.args;
    if (command.name() !== 'serve' || word === undefined || word === 'serve' || word.startsWith('-')) return;
    throw new InputError(
      `${quote(word)} is not a command. Use ${listOf(program.commands.map((known) => known.name()))}.`,
    );
  });
}
