// The output checker, with the catalogue's games.
import { loadOutputCheckers } from '../../src/lib/catalogue.ts';
import * as checking from '../../src/lib/output-check/check-output.ts';
import * as combining from '../../src/lib/output-check/combine.ts';

const checkers = await loadOutputCheckers();

export const checkOutput = checking.checkOutput.bind(null, checkers);
export const combine = combining.combine.bind(null, checkers);
