// The thread that reads every submission once, and ends.
import { serialize } from 'node:v8';
import { parentPort, workerData } from 'node:worker_threads';
import { deflateSync } from 'fflate';
import { loadCheckers } from '../../lib/catalogue.ts';
import { likeliestGame } from '../../lib/code-check/check-code.ts';
import { collectGarbage } from './garbage.ts';
import { submissionsAt } from './submissions.ts';
import type { Reading, Waiting } from './waiting.ts';

const READ_BETWEEN_COLLECTIONS = 20;

const { paths, asClass } = workerData as Reading;
const checkers = await loadCheckers();
for (const [index, { student, gather }] of (await submissionsAt(paths, asClass)).entries()) {
  if (index % READ_BETWEEN_COLLECTIONS === 0) collectGarbage();
  const handIn = await gather();
  const looksLike = 'submission' in handIn ? likeliestGame(checkers, handIn.submission.files) : undefined;
  parentPort?.postMessage({ student, looksLike, packed: deflateSync(serialize(handIn)) } satisfies Waiting);
}
