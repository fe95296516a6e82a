import type { Problem } from '../../base/input-error.ts';
import { parseItem } from '../../base/parse.ts';
import { QueryReader, writeQuery } from '../../base/query.ts';
import { parseRng, type RngId } from '../../dice/platforms.ts';
import type { Position } from '../../engine/run.ts';
import { DEFAULT_SETUP } from '../../engine/setup.ts';
import { readPin, type Subject } from '../game-link.ts';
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
  readonly pin?: Subject;
  /** The takeaway is on show. */
  readonly finished: boolean;
}

/** There is no view if the link names no known lesson. Any other bad parameter gets its default. */
export function readLessonLink(query: ReadonlyMap<string, string>): {
  view?: LessonView;
  problems: Problem[];
} {
  const reader = new QueryReader(query);
  const lesson = reader.read('lesson', (text) => parseItem('lesson', text, LESSONS));
  if (!lesson) return { problems: reader.problems };
  const [roll, line, inner] = ['roll', 'line', 'inner'].map((name) => reader.number(name));
  const view = {
    lesson,
    rng: reader.read('rng', parseRng) ?? DEFAULT_SETUP.rng,
    scene: (reader.number('scene', 1, lesson.scenes.length) ?? 1) - 1,
    position: roll === undefined ? undefined : { roll, line, inner },
    predict: reader.isOn('predict'),
    pin: readPin(reader),
    finished: reader.isOn('finished'),
  };
  return { view, problems: reader.problems };
}

export function writeLessonLink({
  lesson,
  rng,
  scene,
  position,
  predict,
  pin,
  finished,
}: LessonView): string {
  return writeQuery({ lesson: lesson.id, rng, scene: scene + 1, ...position, predict, pin, finished });
}
