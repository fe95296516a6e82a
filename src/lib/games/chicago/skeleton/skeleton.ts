import type { SourceText } from '../../../cpp/syntax.ts';
import text from './chicago.cpp?raw';

/** The functions that the handout asks for, with none of the game in them. */
export const skeleton: readonly SourceText[] = [{ name: 'chicago.cpp', text }];
