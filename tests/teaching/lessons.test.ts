// Each line of a lesson is held to what is on screen as its scene opens, and to how the game goes.
import { describe, expect, test } from 'vitest';
import { loadGame, loadSeedQuery } from '../../src/lib/catalogue.ts';
import { lineText } from '../../src/lib/cpp/listing.ts';
import { RNG_IDS } from '../../src/lib/dice/platforms.ts';
import { Run } from '../../src/lib/engine/run.ts';
import { sceneSetup, spanOf } from '../../src/lib/teaching/lessons/lesson.ts';
import { LESSONS } from '../../src/lib/teaching/lessons/lessons.ts';

async function scenesOf(lesson, rng) {
  const [game, seedQuery] = [await loadGame(lesson.game), await loadSeedQuery(lesson.game)];
  return lesson.scenes.map((scene) => {
    const setup = sceneSetup(game, seedQuery, scene, rng);
    const run = Run.of(game, setup);
    const { output, rolls, exceptions } = run.chapter(0);
    const { first, last } = spanOf(run, scene);
    const steps = run.chapter(0).steps.slice(first.index, last.index + 1);
    return {
      seed: setup.seed,
      game: `${setup.seed} ${setup.scenario} ${setup.ties} ${scene.lines}`,
      output,
      sums: rolls.filter(({ threw }) => !threw).map(({ faces }) => faces[0] + faces[1]),
      thrown: exceptions
        .map(({ type, stack, caughtAt }) => `${type} ${caughtAt ? 'caught' : 'uncaught'} ${stack.length}`)
        .join(),
      totals: run.step(run.locate({ roll: scene.from ?? 0 })).machine.board?.rows.map(({ total }) => total),
      shown: scene.pointsAt
        ?.map((anchor) => run.listing.place(anchor))
        .map(({ file, line }) => lineText(run.listing.linesOf(file)[line - 1]))
        .join(),
      said: steps.map(({ caption }) => caption.headline).join(' '),
      /** The values of the Die objects on the stack, each time that they change. */
      dice: steps
        .map(({ stack }) =>
          [...JSON.stringify(stack).matchAll(/"value","kind":"\w+","text":"(.)/g)]
            .map(([, face]) => face)
            .join(''),
        )
        .filter((faces, i, all) => faces !== all[i - 1])
        .join(' '),
    };
  });
}

const later = ({ sums }) => sums.slice(1, -1);
const endsAtOnce = (result) => (scene) => scene.sums.length === 1 && scene.output.includes(result);
const endsOnKey = ({ sums, output }) => sums.length > 1 && sums.at(-1) === sums[0] && output.includes('lose');
const endsOnSeven = ({ sums, output }) => sums.length > 1 && sums.at(-1) === 7 && output.includes('win');
const repeats = (scene) => scene.sums.length === 2 && endsOnKey(scene);
const isLevel = ({ totals, output }) =>
  totals[0] === totals[1] && /score: (\d+)\n.*score: \1\n/.test(output.slice(output.indexOf('Player 1')));

const CLAIMS = {
  rules: [
    endsAtOnce('win'),
    endsAtOnce('lose'),
    endsOnSeven,
    endsOnKey,
    (scene) => later(scene).includes(11),
    (scene) => later(scene).some((sum) => [2, 3, 12].includes(sum)),
  ],
  'not-craps': [
    endsAtOnce('win'),
    endsAtOnce('lose'),
    endsOnKey,
    endsOnSeven,
    ({ sums }) => [4, 10].includes(sums[0]),
  ],
  'throw-and-catch': [
    ({ thrown, shown }) => thrown === '' && shown.includes('throw '),
    ({ output, shown }) => output.includes('no face 7') && shown.includes('% 7'),
    ({ output }) => output.includes('abandoned'),
    ({ thrown }) => thrown.includes('uncaught'),
  ],
  handlers: [
    ({ thrown, output }) => thrown.includes('out_of_range caught') && output.startsWith('Bad roll'),
    ({ thrown }) => thrown.includes('logic_error caught'),
    ({ output, shown }) => output.startsWith('Problem') && shown.includes('catch (const exception&'),
    ({ thrown, shown }) => /char.* uncaught/.test(thrown) && shown.includes('throw "'),
    ({ output, shown }) => output.includes('std::exception') && shown.includes('catch (exception e)'),
  ],
  copies: [
    ({ dice }) => dice === ' n 1 11 1',
    ({ dice }) => /^11 ([2-6])1 \1[2-6]$/.test(dice),
    ({ dice, said }) => /^(\d\d) \1\1$/.test(dice) && said.endsWith('destroyed.'),
    ({ dice }) => /^111 11[2-6] 111 11[2-6]$/.test(dice),
    ({ output, shown }) => output.includes('1 + 1 = 2\nYou lose') && shown.includes('(Die die : dice)'),
  ],
  functions: [
    ({ said }) => /calls worldChampionship.*games starts as 2.*calls playerVSplayer/.test(said),
    ({ said }) => /calls playerTurn.*round starts as 7.*rollDie returns.*into die1.*into die2\.$/.test(said),
    ({ said }) => /playerTurn returns 7.*added to score1/.test(said),
    ({ said }) => /playerVSplayer returns 'A'.*into winner/.test(said),
  ],
  srand: [
    ({ sums, shown }) => new Set(sums).size > 1 && shown.includes('srand(seed)'),
    (scene) => repeats(scene) && scene.shown.includes('srand(clock_now)'),
    (scene, before) => repeats(scene) && scene.seed !== before.seed,
    endsAtOnce('win'),
    (scene) => endsOnSeven(scene) && scene.shown.includes('srand(seed)'),
  ],
  'forgotten-tie': [
    ({ output }) => /Round Score: [1-9]/.test(output),
    ({ totals: [one, two], output }) => one !== two && output.includes(one < two ? 'One Wins' : 'Two Wins'),
    (scene) => isLevel(scene) && scene.output.includes('Two Wins'),
    (scene, before) => isLevel(scene) && scene.seed === before.seed && scene.shown.includes('>='),
    (scene, before) => isLevel(scene) && scene.seed === before.seed && scene.shown.includes('=='),
  ],
};

describe.each(RNG_IDS)('On %s,', (rng) => {
  test.each(LESSONS)('each line of $id is true, and no game is played twice', async (lesson) => {
    const scenes = await scenesOf(lesson, rng);
    const untrue = lesson.scenes.filter((_, i) => !CLAIMS[lesson.id][i](scenes[i], scenes[i - 1]));
    expect(untrue.map(({ line }) => line)).toEqual([]);
    expect(new Set(scenes.map(({ game }) => game)).size).toBe(scenes.length);
  });
});
