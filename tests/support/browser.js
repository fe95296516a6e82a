import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { AS_PROGRESS, fail, run, runTool } from '../../src/tasks/run.js';

const CHROMIUM = {
  commands: [
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
    'chrome',
    'microsoft-edge',
  ],
  onWindows: [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ],
  onMac: ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) => `${name}.app/Contents/MacOS/${name}`),
};
/** Chromium without its windows and menus, which runs the tests with a third less work. */
const HEADLESS_SHELL = { commands: ['chromium-headless-shell'], onWindows: [], onMac: [] };
const FIREFOX = {
  commands: ['firefox-esr', 'firefox'],
  onWindows: ['Mozilla Firefox/firefox.exe'],
  onMac: ['Firefox.app/Contents/MacOS/firefox'],
};

/**
 * @param {Pick<NodeJS.Process, 'platform' | 'env'>} system
 * @param {typeof CHROMIUM} browser
 * @returns {string[]}
 */
export function usualPlaces({ platform, env }, { commands, onWindows, onMac } = CHROMIUM) {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = env;
  /** @type {(folders: (string | undefined)[], programs: string[]) => string[]} */
  const within = (folders, programs) =>
    programs.flatMap((program) => folders.flatMap((folder) => (folder ? join(folder, program) : [])));
  if (platform === 'win32') return within([PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA], onWindows);
  return [
    ...within(PATH.split(delimiter), commands),
    ...within(['/Applications', join(homedir(), 'Applications')], onMac),
  ];
}

/**
 * Ubuntu has a `chromium-browser` that only says to install a snap. On Windows, `--version` would open a window.
 * @param {string} path
 * @returns {boolean}
 */
function works(path) {
  return existsSync(path) && (process.platform === 'win32' || spawnSync(path, ['--version']).status === 0);
}

/** @returns {Promise<string | undefined>} */
async function findBrowser() {
  const chosen = process.env.DICESTEP_BROWSER;
  if (chosen) return works(chosen) ? chosen : fail(`DICESTEP_BROWSER is ${chosen}, which does not run.`);
  const { chromium } = await import('@playwright/test');
  return [...usualPlaces(process), chromium.executablePath()].find(works);
}

/** @returns {boolean} whether it succeeded */
function installFromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  console.error(
    'As root on Debian, this installs the system package chromium with apt-get. To use another browser, press Ctrl+C and set DICESTEP_BROWSER.',
  );
  const options = { ...AS_PROGRESS, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  return (
    run('apt-get', ['update', '-qq'], options) &&
    run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium'], options)
  );
}

/** @returns {boolean} whether it succeeded */
function installFromPlaywright() {
  return runTool('playwright', ['install', '--no-shell', 'chromium'], AS_PROGRESS);
}

/** @returns {Promise<string>} */
async function getBrowser() {
  console.error('No Chromium, Chrome or Edge was found. Getting one…');
  for (const install of [installFromDebian, installFromPlaywright]) {
    const path = install() ? await findBrowser() : undefined;
    if (path) return path;
  }
  return fail(
    'No browser could be installed. Install Chrome or Chromium, or set DICESTEP_BROWSER to its path.',
  );
}

/**
 * What Playwright needs to launch this machine's Chromium or Chrome, which is installed first if there is none.
 * @returns {Promise<{ executablePath: string, args: string[] }>}
 */
export async function browserLaunchOptions() {
  return { executablePath: (await findBrowser()) ?? (await getBrowser()), args: ['--disable-quic'] };
}

/** @returns {string | undefined} */
export function findFirefox() {
  return usualPlaces(process, FIREFOX).find(works);
}

/** @returns {string | undefined} */
export function findHeadlessShell() {
  return usualPlaces(process, HEADLESS_SHELL).find(works);
}
