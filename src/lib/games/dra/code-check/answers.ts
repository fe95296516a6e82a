// DrA's game takes no input, but a program that asks for some should still have its rules tested.

const MOST_ANSWERS = 150;
const PLAY_AGAIN =
  /play (\w+ )?again|(another|new|one more) (game|round|go)|keep playing|replay|rematch|(continue|go again|try again)\W*\(?y/;
const AMOUNT = /\b(bet|wager|stake|how much|how many|amount|deposit|seed)\b/;
const GUESSES = ['1', 'r', 'y', 'n', '0', 'q'];

/** The key that a prompt offers for an action, as in "r to roll" or "2) Quit". */
function keyFor(action: string, prompt: string): string | undefined {
  return new RegExp(
    `(?<![a-z\\d]'?)([a-z\\d])(?:['")\\]]* (?:to|for) |\\s*[-=.):\\]]\\s*)(?:${action})\\b`,
    'i',
  ).exec(prompt)?.[1];
}

function sensibleAnswer(printed: string, ended: boolean): string {
  const prompt = printed.trimEnd().split('\n').slice(-3).join('\n').slice(-300);
  const line = prompt.slice(prompt.lastIndexOf('\n') + 1).toLowerCase();
  const quit = keyFor('quit|exit|stop|no', prompt);
  if (PLAY_AGAIN.test(line) || (ended && (quit || !AMOUNT.test(line)))) return quit ?? 'n';
  if (AMOUNT.test(line)) return '1';
  if (/\bname\b/.test(line)) return 'Sam';
  const go = keyFor('roll|play|start|continue|yes', prompt);
  if (go) return go;
  if (/\by(es)?\W+(or )?no?\b/.test(line)) return /\byes\b/.test(line) ? 'yes' : 'y';
  return /(press|hit) \W?(enter|return|any key)/.test(line) ? '' : GUESSES[0];
}

/** Answers one run's prompts so as to play one game and leave. Each answer is added to `typed`. */
export function answerer(
  typed: string[],
  announcesResult: (text: string) => boolean,
): (output: string) => string | undefined {
  let [seen, refusals] = [0, 0];
  return (output) => {
    if (typed.length === MOST_ANSWERS) return undefined;
    const printed = output.slice(seen);
    seen = output.length;
    const refused = typed.length > 0 && (printed === '' || /invalid/i.test(printed));
    const answer = refused
      ? GUESSES[refusals++ % GUESSES.length]
      : sensibleAnswer(printed, announcesResult(printed));
    typed.push(`${answer}\n`);
    return `${answer}\n`;
  };
}
