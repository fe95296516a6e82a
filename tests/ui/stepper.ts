import { test as base, expect, type Page } from '@playwright/test';

/** What the C library rolls for seed 23 under glibc, as printed by a program built with gcc. */
export const SEED_23 = ['31', '35', '35', '14', '42', '56', '34'];

// prettier-ignore
export const SCENARIOS = {
  dra: ['bad-face', 'rethrow', 'no-dice', 'wrong-order', 'by-value', 'wrong-type', 'uncaught', 'reseed', 'copies'],
  chicago: ['bad-round', 'bad-face'],
};

/** Typed rolls for a game of Chicago, in which the players hit just these goals. */
export function chicagoRolls(oneHits: number[], twoHits: number[]) {
  const roll = (goal: number, hits: number[]) => {
    const sum = hits.includes(goal) ? goal : goal === 7 ? 8 : 7;
    return `${Math.floor(sum / 2)}${Math.ceil(sum / 2)}`;
  };
  return Array.from({ length: 11 }, (_, i) => `${roll(i + 2, oneHits)},${roll(i + 2, twoHits)}`).join(',');
}

/** A game page, found only by roles, accessible names and the documented hooks. */
export function stepperOn(page: Page) {
  const region = (name: string) => page.getByRole('region', { name, exact: true });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const valuesOf = (hook: string, filter = '') =>
    page
      .locator(`[${hook}]${filter}`)
      .evaluateAll((all, name) => all.map((one) => one.getAttribute(name)!).sort(), hook);

  const stepper = {
    region,
    button,
    field: (name: string) => page.getByRole('textbox', { name, exact: true }),
    select: (name: string) => page.getByRole('combobox', { name, exact: true }),
    forward: button(/^Forward/),
    back: button('Back'),
    dice: region('Game').getByRole('img', { name: /^Die / }),
    diagram: page.getByRole('img', { name: /^State diagram/ }),
    state: page.locator('[data-state][aria-current="step"]'),
    sentence: region('Game').getByRole('status'),
    alert: page.getByRole('alert'),
    code: region('C++ code'),
    line: region('C++ code').locator('[aria-current="location"]'),
    stack: region('Call stack'),
    output: page.getByTestId('output'),
    scoreboard: page.getByRole('table', { name: 'Scoreboard' }),

    drawnEdges: () => valuesOf('data-edge'),
    drawnStates: () => valuesOf('data-state'),
    takenEdges: () => valuesOf('data-edge', '[aria-current="step"]'),
    parameter: (name: string) => new URL(page.url()).searchParams.get(name),

    async open(link: string) {
      await page.goto(link);
      await expect(stepper.state).toHaveCount(1);
    },
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** Replaces a field's text from the keyboard, and stays in the field. */
    async type(name: string, text: string) {
      await stepper.field(name).click();
      await page.keyboard.press('ControlOrMeta+a');
      await page.keyboard.type(text);
    },
    expectState: (id: string) => expect(stepper.state).toHaveAttribute('data-state', id),
    expectParameter: (name: string, value: string | null) =>
      expect.poll(() => stepper.parameter(name), `${name} in the address`).toBe(value),
    expectRoll: (roll: number) =>
      expect.poll(() => Number(stepper.parameter('roll')), 'roll in the address').toBe(roll),
    async expectDice(faces: string) {
      for (const [index, face] of [...faces].entries())
        await expect(stepper.dice.nth(index)).toHaveAccessibleName(`Die showing ${face}`);
    },
    /** All that the page shows of the current step. */
    view: () =>
      Promise.all([
        stepper.takenEdges(),
        stepper.state.getAttribute('data-state'),
        ...[region('Game'), stepper.code, stepper.line, stepper.stack, stepper.output].map((part) =>
          part.textContent(),
        ),
      ]),
  };
  return stepper;
}

export type Stepper = ReturnType<typeof stepperOn>;

/** Every test also fails on a script error, or on a request to another origin. */
export const test = base.extend<{ stepper: Stepper }>({
  // Opening a tab takes longer than most of these tests.
  reuseContext: [true, { scope: 'worker' }],
  stepper: async ({ page, baseURL }, use) => {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(`Script error: ${error.message}`));
    page.on('request', (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(baseURL!))
        faults.push(`Request to another origin: ${request.url()}`);
    });
    await use(stepperOn(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
