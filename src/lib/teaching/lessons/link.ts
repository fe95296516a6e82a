import type { RngId } from '../../dice/platforms.ts';
import { tryReading, type Problem } from '../../engine/read-setup.ts';
import { DEFAULT_SETUP } from '../../engine/setup.ts';
import { parseId, parseRng, parseWholeNumber } from '../../base/parse.ts';
import type { Position } from '../../engine/run.ts';
import type { Lesson } from './lesson.ts';
import { LESSONS } from './lessons.ts';

/** All that a lesson's address holds. */
export interface LessonView {
  readonly lesson: Lesson;
  readonly rng: RngId;
  /** From 0; the address counts from 1. */
  readonly scene: number;
  /** Absent: where the scene starts. */
  readonly position?: Position;
  readonly predict: boolean;
  /** The takeaway is on show. */
  readonly finished: boolean;
}

/** There is no view if the link names no known lesson. Any other bad parameter gets its default. */
export function readLessonLink(query: ReadonlyMap<string, string>): {
  view?: LessonView;
  problems: Problem[];
} {
  const problems: Problem[] = [];
  function parameter<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = query.get(name);
    return text === undefined ? undefined : tryReading(name, problems, () => parse(text));
  }
  const id = parameter('lesson', (text) =>
    parseId(
      'lesson',
      text,
      LESSONS.map((lesson) => lesson.id),
    ),
  );
  const lesson = LESSONS.find((candidate) => candidate.id === id);
  if (!lesson) return { problems };
  const [roll, line] = ['roll', 'line'].map((name) =>
    parameter(name, (text) => parseWholeNumber(name, text, 0)),
  );
  const isOn = (name: string): boolean =>
    parameter(name, (text) => parseId(`${name} setting`, text, ['1', '0'])) === '1';
  const view = {
    lesson,
    rng: parameter('rng', parseRng) ?? DEFAULT_SETUP.rng,
    scene: (parameter('scene', (text) => parseWholeNumber('scene', text, 1, lesson.scenes.length)) ?? 1) - 1,
    position: roll === undefined ? undefined : { roll, line },
    predict: isOn('predict'),
    finished: isOn('finished'),
  };
  return { view, problems };
}

export function writeLessonLink({ lesson, rng, scene, position, predict, finished }: LessonView): string {
  const parameters = {
    lesson: lesson.id,
    rng,
    scene: scene + 1,
    ...position,
    predict: predict ? 1 : undefined,
    finished: finished ? 1 : undefined,
  };
  const given = Object.entries(parameters).filter(([, value]) => value !== undefined);
  return `?${given.map(([name, value]) => `${name}=${value}`).join('&')}`;
}
