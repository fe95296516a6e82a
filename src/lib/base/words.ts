const LONGEST_QUOTE = 40;

/** A user's text, made short and free of control characters, to be quoted in a page or a terminal. */
export function quote(text: string): string {
  const visible = text.trim().replace(/[\p{Cc}\p{Cf}]/gu, '\uFFFD');
  return `"${visible.length > LONGEST_QUOTE ? `${visible.slice(0, LONGEST_QUOTE)}…` : visible}"`;
}

/** "a, b or c" */
export function listOf(items: readonly (string | number)[], conjunction: 'or' | 'and' = 'or'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

/** "a, b, c and 4 more" */
export function shortListOf(names: readonly string[], most: number): string {
  const more = names.length > most ? [`${names.length - most} more`] : [];
  return listOf([...names.slice(0, most), ...more], 'and');
}

/** "an int", "a logic_error", "a unique_ptr", "an 11" */
export function withArticle(word: string | number): string {
  return `${/^(?!uni|us[ae]|one)([aeiou]|8|1[18]$)/i.test(String(word)) ? 'an' : 'a'} ${word}`;
}

/** "Both runs", "All 3 runs" */
export const allOf = (count: number, things: string): string =>
  `${count === 2 ? 'Both' : `All ${count}`} ${things}`;

export const inNaturalOrder = new Intl.Collator('en', { numeric: true }).compare;

/** "1 die", "3 dice" */
export const counted = (count: number, one: string, many: string = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;
