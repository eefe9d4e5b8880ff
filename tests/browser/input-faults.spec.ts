import { expect, PAD, test } from './arcade.ts';

/** This seed's first piece has room for three moves either way. */
const GAME = '/#/tetris?seed=1';

/** Sends key events all inside one frame. `+Code` is a press, `-Code` a release, and `Code` both. */
function burst(page, keys, details = {}) {
  return page.evaluate(
    ([list, init]) =>
      list.flatMap((entry) => {
        const [, sign, code] = /([+-]?)(.*)/.exec(entry);
        const types = { '+': ['keydown'], '-': ['keyup'], '': ['keydown', 'keyup'] }[sign];
        return types.map(
          (type) =>
            !document.body.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true, cancelable: true, ...init })),
        );
      }),
    [keys.split(' '), details],
  );
}

const shapeOf = ({ piece: { cells } }) => cells.map(([x, y]) => [x - cells[0][0], y - cells[0][1]]);

test.describe('1. one press is one action', () => {
  test('ten taps inside one frame are ten moves, in order', async ({ arcade, page }) => {
    await arcade.play(GAME);
    await burst(page, `${'ArrowLeft '.repeat(7)}ArrowRight ArrowRight ArrowRight`);
    expect(await arcade.column()).toBe(3);
    await burst(page, 'ArrowLeft Space ArrowRight Space Space');
    const { pieces, rows } = await arcade.player();
    expect([pieces, rows.at(-1).search(/[^.]/)]).toEqual([3, 2]);
  });

  test('it is in the very next frame', async ({ arcade, page }) => {
    await arcade.play(GAME);
    const [before, after] = await page.evaluate(async () => {
      const floor = () => document.querySelector('canvas').getContext('2d').getImageData(245, 315, 150, 1).data.join();
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      const first = floor();
      window.dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft' }));
      await new Promise(requestAnimationFrame);
      return [first, floor()];
    });
    expect(after).not.toBe(before);
  });

  test("the system's key repeat adds nothing", async ({ arcade, page }) => {
    await arcade.play(GAME);
    for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('Space');
    expect((await arcade.player()).pieces).toBe(1);
  });
});

test('2. two devices that press in the same instant get one action each', async ({ arcade, page }) => {
  await arcade.play(GAME);
  await arcade.plugPad(0);
  await arcade.plugPad(1);
  await page.evaluate(
    (up) => Promise.all([0, 1].map((pad) => window.pads.set(pad, { buttons: { [up]: true } }))),
    PAD.up,
  );
  await arcade.frames(5);
  expect((await arcade.player()).pieces).toBe(2);
});

test.describe('3. between screens', () => {
  test('keys work after fifty trips, and no listener is left behind', async ({ arcade, page, context }) => {
    const devtools = await context.newCDPSession(page);
    const listeners = async () => {
      const counts = ['window', 'document', 'document.querySelector("canvas")'].map(async (expression) => {
        const { result } = await devtools.send('Runtime.evaluate', { expression });
        return (await devtools.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners.length;
      });
      return Promise.all(counts);
    };
    const trip = async () => {
      await arcade.press('KeyP');
      await arcade.choose(arcade.keys, 'settings');
      await arcade.scene('Settings');
      await arcade.press('Escape');
      await arcade.dialog('pause');
      await arcade.press('Enter');
    };
    await arcade.play(GAME);
    const column = await arcade.column();
    await trip();
    const before = await listeners();
    for (let trips = 2; trips < 50; trips += 2) await trip();
    await arcade.status('playing');
    await arcade.press('ArrowLeft');
    expect(await arcade.column()).toBe(column - 1);
    expect(await listeners()).toEqual(before);
  });

  test('the press that leaves one screen does nothing on the next', async ({ arcade, page }) => {
    await arcade.open();
    await page.keyboard.down('Space');
    await arcade.scene('Options');
    await page.keyboard.down('Space');
    await page.keyboard.up('Space');
    await arcade.frames(3);
    await page.keyboard.down('Space');
    await arcade.status('playing');
    await page.keyboard.down('Space');
    expect((await arcade.player()).pieces).toBe(0);
  });

  test('Enter, Enter starts the usual game, however quick', async ({ arcade, page }) => {
    await arcade.open();
    await burst(page, 'Enter NumpadEnter');
    expect((await arcade.status('playing')).scene).toBe('Tetris');
  });

  test('a result ignores the player who is still hammering', async ({ arcade, page }) => {
    await arcade.play(GAME);
    await burst(page, `${'Space '.repeat(40)}Enter Escape`);
    expect(await arcade.dialog('result')).toMatchObject({ scene: 'Tetris', game: { status: 'over' } });
    await arcade.press('Enter');
    expect((await arcade.status('playing')).game.players[0].pieces).toBe(0);
  });
});

test.describe('4. keys are physical', () => {
  for (const [layout, details] of [
    ['the Korean input method', { key: 'ㅋ', keyCode: 229 }],
    ['an input method that hides the letter', { key: 'Process', keyCode: 229, isComposing: true }],
    ['Caps Lock', { key: 'Z', modifierCapsLock: true }],
    ['AZERTY', { key: 'w', keyCode: 87 }],
  ]) {
    test(`under ${layout}`, async ({ arcade, page }) => {
      await arcade.play(GAME);
      const flat = shapeOf(await arcade.player());
      await burst(page, 'KeyZ', details);
      expect(shapeOf(await arcade.player())).not.toEqual(flat);
      await burst(page, 'KeyX', details);
      expect(shapeOf(await arcade.player())).toEqual(flat);
    });
  }

  test('left and right Shift differ', async ({ arcade }) => {
    await arcade.open('/#/settings');
    await arcade.click('group-controls', 'keys.solo.hardDrop.0');
    await arcade.press('ShiftRight');
    await arcade.play(GAME);
    await arcade.press('ShiftLeft', 'ShiftRight', 'ShiftLeft');
    expect((await arcade.player()).pieces).toBe(1);
  });

  test('browser shortcuts are left to the browser', async ({ arcade, page }) => {
    await arcade.play(GAME);
    const prevented = [await burst(page, '+F5 +F12')];
    for (const key of ['ctrlKey', 'altKey', 'metaKey'])
      prevented.push(await burst(page, '+KeyP +Space', { [key]: true }));
    expect(prevented.flat()).not.toContain(true);
    expect((await arcade.state()).game).toMatchObject({ status: 'playing', players: [{ pieces: 0 }] });
    expect(await burst(page, '+Space')).toEqual([true]);
  });
});

test.describe('5. an interruption lets go of everything and pauses', () => {
  const interruptions = {
    'losing focus': ({ page }) => page.evaluate(() => window.dispatchEvent(new Event('blur'))),
    'hiding the tab': ({ page }) =>
      page.evaluate(() => {
        Object.defineProperty(document, 'visibilityState', { value: 'hidden', configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
        delete document.visibilityState;
      }),
    'unplugging a pad': ({ pad }) => pad.unplug(),
  };

  for (const [name, interrupt] of Object.entries(interruptions)) {
    test(name, async ({ arcade, page }) => {
      await arcade.play(GAME);
      const pad = await arcade.plugPad();
      await page.keyboard.down('ArrowLeft');
      await arcade.until((state) => state.game.players[0].piece.cells.some(([x]) => x === 0));
      await interrupt({ page, pad });
      await arcade.status('paused');

      await arcade.plugPad();
      await arcade.press('Enter');
      expect((await arcade.state()).game.status).toBe('ready');
      await interrupt({ page, pad });
      await arcade.status('paused');

      await arcade.press('Enter');
      await arcade.status('playing');
      await arcade.press('ArrowRight');
      await arcade.frames(20);
      expect(await arcade.column()).toBe(1);
    });
  }
});

test('6. holding rotate or hard drop acts once, and the later direction wins', async ({ arcade, page }) => {
  await arcade.play(GAME);
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowUp');
  const turned = shapeOf(await arcade.player());
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('ArrowRight');
  await arcade.until((state) => state.game.players[0].piece.cells.some(([x]) => x === 9));
  await page.keyboard.up('ArrowRight');
  const [player] = (await arcade.until((state) => state.game.players[0].piece.cells.some(([x]) => x === 0))).game
    .players;
  expect([player.pieces, shapeOf(player)]).toEqual([1, turned]);
});

test.describe('7. pads', () => {
  test('a diagonal never hard-drops, nor does a stick, which has a dead zone', async ({ arcade }) => {
    await arcade.play(GAME);
    const pad = await arcade.plugPad();
    const column = await arcade.column();
    await pad.set({ axes: [0.3, -1] });
    await arcade.frames(20);
    expect(await arcade.column()).toBe(column);
    await pad.set({ axes: [0, 0], buttons: { [PAD.up]: true, [PAD.left]: true } });
    await pad.set({ buttons: { [PAD.left]: false } });
    await pad.set({ buttons: { [PAD.up]: false }, axes: [0.9, 0] });
    await arcade.until((state) => state.game.players[0].piece.cells.some(([x]) => x === 9));
    expect((await arcade.player()).pieces).toBe(0);
  });

  test('a d-pad on axes can be bound, by that pad', async ({ arcade }) => {
    const odd = { mapping: '', id: 'USB Gamepad', axes: [0, 0, -1, 0, 0, -1, 0, 0] };
    const push = async (pad, axes) => {
      await pad.set({ axes });
      await pad.set({ axes: { 6: 0, 7: 0 } });
    };
    await arcade.open('/#/settings');
    const pad = await arcade.plugPad(0, odd);
    const ways = { up: { 7: -1 }, down: { 7: 1 }, left: { 6: -1 }, right: { 6: 1 } };
    const byAxes = { tap: (action) => (ways[action] ? push(pad, ways[action]) : pad.tap(action)) };
    await arcade.walkTo(byAxes, 'group-controls');
    await arcade.choose(byAxes, 'pad.solo.hardDrop.0');
    // A pad could not reach a Cancel button without binding its way there.
    expect((await arcade.dialog('rebind')).controls.map(({ id }) => id)).toEqual(['listening']);
    await byAxes.tap('up');
    expect((await arcade.control('pad.solo.hardDrop.0')).value).toBe('Axis 7-');

    await arcade.play(GAME);
    await arcade.plugPad(0, odd);
    const column = await arcade.column();
    await push(pad, { 6: 1, 7: -1 });
    expect(await arcade.column()).toBeGreaterThan(column);
    await byAxes.tap('up');
    expect((await arcade.player()).pieces).toBe(1);
  });

  test('a d-pad on a hat works as it is', async ({ arcade }) => {
    await arcade.play(GAME);
    const pad = await arcade.plugPad(0, { mapping: '', axes: [0, 0, 9 / 7] });
    for (const value of [-5 / 7, 9 / 7, -1, 9 / 7]) await pad.set({ axes: { 2: value } });
    expect((await arcade.player()).pieces).toBe(1);
  });
});

for (const framesPerSecond of [30, 60, 144]) {
  test(`8. three and a half seconds at ${framesPerSecond} frames a second are three rows`, async ({ arcade, page }) => {
    // The test draws the frames itself, and tells the page what time it is.
    await page.addInitScript(() => {
      let [now, waiting] = [0, []];
      performance.now = () => now;
      window.requestAnimationFrame = (callback) => waiting.push(callback);
      window.drawFrames = (count, milliseconds) => {
        for (let frame = 0; frame < count; frame++) {
          now += milliseconds;
          for (const callback of waiting.splice(0)) callback(now);
        }
      };
    });
    await page.goto(GAME);
    await page.waitForFunction(() => window.oraksil, undefined, { polling: 20 });
    await page.evaluate((rate) => window.drawFrames(5 * rate, 1000 / rate), framesPerSecond);
    expect((await arcade.player()).score).toBe(300);
  });
}
