import { siteAdapter } from './src/build/site-adapter.js';

// A test builds a second site here, while others are using dist/site.
const testSite = process.env.DICESTEP_TEST_SITE;

/** @type {import('@sveltejs/kit').Config} */
export default {
  kit: {
    adapter: siteAdapter(testSite ?? 'dist/site'),
    outDir: testSite ? '.svelte-kit/test-site' : '.svelte-kit',
    // The layout registers it, after the first page has loaded.
    serviceWorker: { register: false },
  },
  compilerOptions: {
    // SvelteKit's own generated components use syntax that Svelte warns about.
    warningFilter: ({ filename }) => !filename?.includes('.svelte-kit'),
    // These keep a game page's script small.
    runes: true,
    cssHash: ({ hash, css }) => `s${hash(css)}`,
    discloseVersion: false,
  },
};
