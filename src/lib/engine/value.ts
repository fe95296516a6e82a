/** A variable or a part of one, at one step, in a built-in game and in a student's program alike. */
export interface Variable {
  /** An element is named by its index. */
  readonly name: string;
  /** A `link` is a reference or a pointer. An `unknown` cannot be read. */
  readonly kind: 'plain' | 'unset' | 'unknown' | 'list' | 'object' | 'link';
  /** A plain value as C++ writes it, what a link refers to, or why there is no value. */
  readonly text?: string;
  /** A list's elements or an object's members. */
  readonly parts?: readonly Variable[];
  /** How many more elements a list has than `parts`. */
  readonly more?: number;
  /** As it was declared. */
  readonly type?: string;
  /** The line that has just run wrote it. */
  readonly changed?: boolean;
  /** Its life ends at this step. */
  readonly isDestroyed?: boolean;
  /** The index of the recorded event that last wrote it. */
  readonly setAt?: number;
  /** Unique within a step. A link's `target` is one. */
  readonly id?: string;
  readonly target?: string;
}
