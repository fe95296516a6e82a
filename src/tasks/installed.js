import { AS_PROGRESS, fail, readJson, run } from './run.js';

/** @typedef {{ version?: string, optional?: boolean, extraneous?: boolean } & NativeParts} Package */
/** @typedef {{ os?: string[], cpu?: string[], optionalDependencies?: Record<string, string> }} NativeParts */

/**
 * This runs before any package is installed, so it reads just the two forms of range that `engines` uses.
 * @param {string} version
 * @returns {string | undefined} why this Node will not do, if it will not
 */
export function nodeProblem(version) {
  const { engines } = /** @type {{ engines: { node: string } }} */ (readJson('package.json'));
  const ranges = engines.node.split(' || ').map((range) => {
    const oldest = range.replace(/^\D+/, '');
    return { oldest, major: range.startsWith('^') ? parseInt(oldest) : undefined };
  });
  const fits = ranges.some(
    ({ oldest, major = parseInt(version) }) =>
      major === parseInt(version) && version.localeCompare(oldest, 'en', { numeric: true }) >= 0,
  );
  const wanted = ranges.map(
    ({ oldest, major }) => `${oldest} or ${major ? `a later ${major}` : 'anything later'}`,
  );
  return fits
    ? undefined
    : `DiceStep needs Node ${wanted.join(', or ')}, and this is ${version}. Get it from nodejs.org.`;
}

/** @type {(folder: string) => string | undefined} */
function installedVersion(folder) {
  try {
    return /** @type {Package} */ (readJson(`${folder}/package.json`)).version;
  } catch {
    return undefined;
  }
}

/**
 * A tool's native part is optional, and npm leaves it out under a Node that is too old or on another system.
 * @param {Record<string, Package>} packages as the lock file lists them
 * @param {(folder: string) => string | undefined} versionIn
 * @returns {boolean}
 */
export function matchesLock(packages, versionIn = installedVersion) {
  /** @type {(folder: string) => boolean} */
  const isThere = (folder) => versionIn(folder) === packages[folder].version;
  return Object.entries(packages)
    .filter(([folder, { optional, extraneous }]) => folder !== '' && !optional && !extraneous)
    .every(([folder, { optionalDependencies = {} }]) => {
      const native = Object.keys(optionalDependencies)
        .map((name) => `node_modules/${name}`)
        .filter(
          (part) =>
            packages[part]?.os?.includes(process.platform) && packages[part].cpu?.includes(process.arch),
        );
      return isThere(folder) && (native.length === 0 || native.some(isThere));
    });
}

/** Installs the locked packages, unless they are all there. */
export function ensureInstalled() {
  const problem = nodeProblem(process.versions.node);
  if (problem) fail(problem);
  const { packages } = /** @type {{ packages: Record<string, Package> }} */ (readJson('package-lock.json'));
  if (matchesLock(packages)) return;
  console.error('Installing packages…');
  // An npm that called us hands its own settings down, and NODE_ENV=production would leave the tools out.
  const overrides = ['--include=dev', '--include=optional', '--global=false', '--dry-run=false'];
  const command = ['npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', ...overrides].join(' ');
  if (!run(command, [], { ...AS_PROGRESS, shell: true }))
    fail('The packages could not be installed. The first run needs a connection to the npm registry.');
}
