import { expose } from 'comlink';
import { compareSeed } from '../../../../output-check/seeds/compare.ts';
import { searchSeeds } from '../../../../output-check/seeds/search.ts';

const api = { searchSeeds, compareSeed };
export type SearchApi = typeof api;

expose(api);
