import type { Place } from '../../cpp/listing.ts';
import type { SourceText } from '../../compiler/types.ts';

/** Worth knowing, and never a fault. */
export interface Remark extends Partial<Place> {
  readonly id: string;
  readonly message: string;
  /** It builds here, but g++ on Linux can refuse it. */
  readonly stopsGcc?: boolean;
}

/** One student's source files, decoded, with LF line ends and no IDE leftovers. */
export interface Submission {
  readonly name: string;
  readonly files: readonly SourceText[];
  readonly notes: readonly Remark[];
}
