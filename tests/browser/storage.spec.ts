import { Arcade, expect, test } from './arcade.ts';
import { download, pick } from './files.ts';

const CSV = 'score,time,name\n5000,2026-03-14T09:30:00Z,김민준\n900,2026-03-15T09:30:00Z,=1+1\n';

const names = async (arcade) => (await arcade.scene('Scoreboard')).scores.map((row) => row.name);

async function withTwoScores(arcade) {
  await arcade.open('/#/scoreboard');
  await pick(arcade, 'import', CSV);
  await arcade.click('close');
}

/** Plays one piece and pauses, with Quit under the pointer's reach. */
async function nearlyFinish(arcade) {
  await arcade.play('/#/tetris');
  await arcade.press('Space', 'KeyP');
}

test('a damaged score is set aside, the player is told, and the rest loads', async ({ arcade, page }) => {
  await withTwoScores(arcade);
  await page.evaluate(() => {
    localStorage['oraksil/score/torn'] = '{"version":1,"data":{"sco';
    localStorage['oraksil/settings/main'] = '{"version":7,"data":"from the future"}';
  });
  await arcade.open('/#/scoreboard');
  expect((await arcade.state()).notices).toHaveLength(2);
  expect(await names(arcade)).toEqual(['김민준', '=1+1']);
  await arcade.click('back', 'settings', 'reducedMotion');
  expect(await arcade.stored()).toMatchObject({
    'oraksil/damaged/score/torn/1': JSON.stringify('{"version":1,"data":{"sco'),
    'oraksil/settings/main': '{"version":7,"data":"from the future"}',
  });
});

test('blocked storage gives a warning, and play goes on', async ({ arcade, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    });
  });
  await arcade.open();
  await arcade.notice('blocking storage');
  await nearlyFinish(arcade);
  await arcade.click('quit', 'enterName', 'done');
  expect(await names(arcade)).toEqual(['Player']);
});

test('full storage gives a warning, keeps every stored score, and lets the new one be exported', async ({
  arcade,
  page,
}) => {
  await withTwoScores(arcade);
  await page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage[key] = 'x'.repeat(size);
      } catch {
        size /= 2;
      }
    }
  });
  await nearlyFinish(arcade);
  await arcade.click('quit');
  await arcade.notice('Storage is full');
  await arcade.click('enterName', 'done');
  expect(await download(arcade, 'export')).toContain('Player');
  await arcade.open('/#/scoreboard');
  expect(await names(arcade)).toEqual(['김민준', '=1+1']);
});

test('two tabs that finish together keep both scores, and each sees the other', async ({ arcade, context }) => {
  const tabs = [arcade, new Arcade(await context.newPage())];
  for (const tab of tabs) await nearlyFinish(tab);
  await Promise.all(tabs.map((tab) => tab.click('quit')));
  await Promise.all(tabs.map((tab, index) => tab.click('enterName', `letter-${'AB'[index]}`, 'done')));
  for (const tab of tabs) await expect.poll(() => names(tab)).toEqual(['A', 'B']);
  await arcade.open('/#/scoreboard');
  expect(await names(arcade)).toEqual(['A', 'B']);
});

test('an export comes back unchanged, and importing it adds nothing', async ({ arcade, page }) => {
  await withTwoScores(arcade);
  const exported = await download(arcade, 'export');
  expect(exported).toMatch(/^\ufeffscore,time,name,game,mode,rules,difficulty,duration/);
  expect(exported).not.toMatch(/,"?=/);
  await pick(arcade, 'import', `${exported.trimEnd()}\r\nlots,,Ann`);
  await expect(page.getByRole('status')).toContainText(
    /0 scores added\. 2 already here.*Line 4: The score cell holds “lots”/,
  );
  expect(await names(arcade)).toEqual(['김민준', '=1+1']);
});

test('a file that is too large or of the wrong kind is refused, and changes nothing', async ({ arcade }) => {
  await withTwoScores(arcade);
  const before = await arcade.stored();
  await pick(arcade, 'import', CSV.padEnd(10 * 2 ** 20 + 1, '\n'));
  await arcade.notice('larger than 10 MB');
  await pick(arcade, 'import', '%PDF-1.7');
  await arcade.notice('This is a PDF');
  await arcade.click('back', 'settings', 'group-data');
  await pick(arcade, 'restore', CSV);
  await arcade.notice('not an Oraksil backup');
  expect(await arcade.stored()).toEqual(before);
});

for (const way of ['drop', 'paste']) {
  test(`scores come in by ${way}`, async ({ arcade, page }) => {
    await arcade.open('/#/scoreboard');
    await page.evaluate(
      ([type, text]) => {
        const data = new DataTransfer();
        if (type === 'drop') data.items.add(new File([text], 'scores.csv'));
        else data.setData('text', text);
        window.dispatchEvent(
          type === 'drop'
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data }),
        );
      },
      [way, CSV],
    );
    await arcade.click('close');
    expect(await names(arcade)).toEqual(['김민준', '=1+1']);
  });
}

test('the scoreboard pages through its rows and filters them', async ({ arcade, page }) => {
  await arcade.open('/#/scoreboard');
  const rows = Array.from({ length: 25 }, (_, index) => `${1000 - index},N${index + 1},${index < 3 ? 'easy' : 'hard'}`);
  await pick(arcade, 'import', ['score,name,difficulty', ...rows].join('\n'));
  await arcade.click('close', 'page');
  await expect(page.getByRole('status')).toContainText('2 / 3. 11, N11, 990, Hard');
  await arcade.click('difficulty');
  expect(await names(arcade)).toEqual(['N1', 'N2', 'N3']);
});

test('each reset asks first, and touches only what it names', async ({ arcade }) => {
  const scores = async () => Object.keys(await arcade.stored()).filter((key) => key.includes('/score/')).length;
  const ghost = async () => {
    await arcade.click('group-game');
    return (await arcade.control('ghost')).value;
  };
  await withTwoScores(arcade);
  await arcade.click('back', 'settings', 'group-game', 'ghost', 'group-data', 'resetScores');
  await arcade.press('Enter');
  await arcade.click('resetSettings', 'yes');
  expect([await scores(), await ghost()]).toEqual([2, 'On']);
  await arcade.click('ghost', 'group-data', 'resetScores', 'yes');
  expect([await scores(), await ghost()]).toEqual([0, 'Off']);
});

test('a tab that was left paused does not roll back a game that went on in another', async ({ arcade, context }) => {
  await nearlyFinish(arcade);
  const other = new Arcade(await context.newPage());
  await other.open();
  await other.click('tetris', 'continue');
  await other.status('playing');
  await other.press('Space', 'KeyP');
  await arcade.click('menu');
  await arcade.reload();
  await arcade.click('tetris', 'continue');
  expect((await arcade.status('ready')).game.players[0].pieces).toBe(2);
});
