import { Random } from '../../src/logic/shared/random.ts';
import { expect, test } from './arcade.ts';

/** A short run by default. The environment can ask for a long one. */
const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 200);
const SEEDS = (process.env.MONKEY_SEEDS ?? '1,2').split(',').map(Number);

const KEYS = [
  ...'ArrowUp ArrowDown ArrowLeft ArrowRight Enter '.repeat(4).trim().split(' '),
  ...'Space Space Escape Tab Shift+Tab Backspace Slash KeyP KeyA KeyE KeyH KeyZ Digit4 Digit8'.split(' '),
];
const BUTTONS = [0, 0, 0, 1, 2, 3, 4, 5, 8, 9, 12, 13, 14, 15];
const SIZES = [
  [1280, 720],
  [960, 540],
  [390, 844],
  [844, 390],
  [700, 700],
  [200, 150],
];
const LINKS = [
  ...[
    '',
    'settings',
    'scoreboard',
    'tetris?mode=item',
    'versus',
    'versus?opponent=5',
    'rush',
    'trainer',
    'trainer?set=puzzles',
  ],
  ...[
    'omok?size=5',
    'omok?opponent=2&rule=renju&limit=30',
    'chess?opponent=1&clock=3+2',
    'chess?fen=8/P6k/8/8/8/8/8/K7',
  ],
];

/** Each with its weight. */
const DEEDS = [
  [40, ({ page }, random) => page.keyboard.press(random.pick(KEYS))],
  [2, ({ page }, random) => page.keyboard[random.pick(['down', 'up'])](random.pick(['ArrowDown', 'Escape', 'KeyR']))],
  [15, async (arcade, random) => (await arcade.plugPad(random.below(2))).tap(random.pick(BUTTONS))],
  [1, async (arcade, random) => (await arcade.plugPad(random.below(2))).unplug()],
  [20, clickAControl],
  [8, ({ page }, random) => page.mouse.click(...anywhere(page, random))],
  [4, drag],
  [
    2,
    ({ page }, random) =>
      page.setViewportSize(((size) => ({ width: size[0], height: size[1] }))(random.pick(SIZES))).catch(() => {}),
  ],
  [2, ({ page }) => page.evaluate(() => window.dispatchEvent(new Event('blur')))],
  [3, ({ page }, random) => page.evaluate((link) => location.replace(`#/${link}`), random.pick(LINKS))],
  [0.5, (arcade) => arcade.reload()],
];

function anywhere(page, random) {
  const { width, height } = page.viewportSize();
  return [random.below(width), random.below(height)];
}

async function clickAControl(arcade, random) {
  const { controls } = await arcade.state();
  const { x, y } = random.pick([...controls, { x: 1, y: 1 }]);
  await arcade.page.mouse.click(x, y);
}

async function drag({ page }, random) {
  await page.mouse.move(...anywhere(page, random));
  await page.mouse.down();
  await page.mouse.move(...anywhere(page, random), { steps: 2 });
  await page.mouse.up();
}

/** From anywhere, clicking whatever leads outward must reach the menu. */
async function findTheMenu(arcade) {
  const WAYS_OUT = ['menu', 'back', 'cancel', 'close', 'done', 'gameMenu', 'pause'];
  await arcade.page.setViewportSize({ width: 1280, height: 720 }).catch(() => {});
  await expect(async () => {
    const { scene, dialog, controls } = await arcade.state();
    if (scene === 'Menu' && !dialog) return;
    const { x, y } = WAYS_OUT.map((id) => controls.find((control) => control.id === id)).find(Boolean) ?? {
      x: 1,
      y: 1,
    };
    await arcade.page.mouse.click(x, y);
    expect(`${scene} ${dialog}`).toBe('Menu');
  }).toPass({ intervals: [50], timeout: 20_000 });
}

for (const seed of SEEDS) {
  test(`${ACTIONS} random actions from seed ${seed} raise no error and reach no dead end`, async ({ arcade, page }) => {
    test.setTimeout(60_000 + 300 * ACTIONS);
    const random = new Random(seed);
    const total = DEEDS.reduce((sum, [weight]) => sum + weight, 0);
    page.on('filechooser', () => {});
    await page.addInitScript(() => {
      window.close = () => {};
    });
    await arcade.open();
    for (let action = 1; action <= ACTIONS; action++) {
      let roll = random.next() * total;
      const [, deed] = DEEDS.find(([weight]) => {
        roll -= weight;
        return roll < 0;
      });
      await deed(arcade, random);
      if (action % 100 === 0) await findTheMenu(arcade);
    }
    await expect(page.locator('#breakdown')).toBeHidden();
  });
}
