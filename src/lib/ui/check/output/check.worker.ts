import { expose } from 'comlink';
import { checkOutput } from '../../../output-check/check-output.ts';

const api = { checkOutput };
export type CheckApi = typeof api;

expose(api);
