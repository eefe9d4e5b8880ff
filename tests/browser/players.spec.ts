import { expect, test } from './arcade.ts';
import { hear, listen } from './ears.ts';

const TWO = { 'player/b': { name: 'Bo <b>', picture: 'penguin', number: 2 } };

/** Builds a line of five wherever there is still room for one, and never defends. Gives the result. */
async function buildOwnLine(arcade) {
  for (;;) {
    const { game } = await arcade.until(
      ({ game }) => game?.result || (game?.status === 'playing' && game.moves.length % 2 === 0),
    );
    if (game.result) return game.result;
    const [own, theirs] = [0, 1].map((side) => game.moves.filter((_, ply) => ply % 2 === side));
    const filled = (line) => line.filter((point) => own.includes(point)).length;
    const lines = [8, 3, 13, 1, 15].flatMap((row) =>
      ['FGHIJ', 'ABCDE', 'KLMNO'].map((files) => [...files].map((file) => file + row)),
    );
    const [best] = lines
      .filter((line) => !line.some((point) => theirs.includes(point)))
      .sort((a, b) => filled(b) - filled(a));
    await arcade.type(best.find((point) => !own.includes(point)).toLowerCase());
    await arcade.until(({ game }, plies) => game.moves.length > plies, game.moves.length);
  }
}

test('a child with a pad meets the chick in two presses, and after a win the rabbit in one', async ({ arcade }) => {
  test.slow();
  await arcade.page.addInitScript(listen);
  await arcade.open();
  const pad = await arcade.plugPad();
  await arcade.walkTo(pad, 'omok');
  await pad.tap('confirm');
  await arcade.scene('Options');
  await pad.tap('confirm');
  expect((await arcade.scene('Omok')).game.remark).toContain('Peep');
  // The chick sometimes wins.
  while ((await buildOwnLine(arcade)) !== 'black') await arcade.play('/#/omok?opponent=1');
  await arcade.says(/You win!.*2 stars.*New medal: Five in a row/s);
  expect((await arcade.dialog('result')).focus).toBe('nextRival');
  for (const sound of ['star', 'medal']) await hear(arcade, sound);
  await (await arcade.plugPad()).tap('confirm');
  await arcade.until(({ game, listening }) => listening && game.moves.length === 0);
  await arcade.type('h8');
  await arcade.until(({ game }) => game.moves.length === 2);
  await arcade.click('resign', 'yes');
  expect((await arcade.dialog('result')).focus).toBe('review');
  await arcade.says('Rabbit wins');
  await arcade.open();
  await arcade.until(({ controls }) =>
    controls.some(({ id, value }) => id === 'omok' && value.startsWith('Next: Rabbit')),
  );
  expect((await arcade.control('player')).value).toMatch(/^2 stars/);
  await arcade.click('player', 'tab-omok');
  await arcade.says('Rabbit: 0 won · 0 drawn · 1 lost');
  await arcade.says('Omok · Puzzle rating 500');
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 560 }, hasTouch: true, isMobile: true });

  for (const [taps, options, move] of [
    [['omok', 'rule-renju', 'opponent-5', 'start'], 'Omok · Renju · Fox', 'h8'],
    [['chess', 'clock-3+2', 'opponent-5', 'start'], 'Chess · Standard · Fox', 'h3'],
  ]) {
    test(`four taps start ${options}, which is lost if it is deleted`, async ({ arcade }) => {
      await arcade.open();
      await arcade.touch(...taps);
      await arcade.status('playing');
      await arcade.type(move);
      await arcade.follow('games', 'Games');
      expect((await arcade.control('game-0')).label).toContain(options);
      await arcade.touch('game-0', 'delete');
      await arcade.says('count as a loss');
      await arcade.touch('yes');
      await arcade.listed(0);
      await arcade.follow('player', 'Player');
      await arcade.touch(`tab-${taps[0]}`);
      await arcade.says('Fox: 0 won · 0 drawn · 1 lost');
    });
  }
});

test('two presses switch players, who have their own games, and each seat of a game for two is one of theirs', async ({
  arcade,
}) => {
  await arcade.seed(TWO);
  await arcade.play('/#/chess');
  await arcade.type('e4');
  await arcade.follow('', 'Menu');
  await arcade.click('player');
  await arcade.scene('Player');
  await arcade.press('Enter');
  await arcade.scene('Menu');
  expect([(await arcade.control('player')).label, (await arcade.control('chess')).value]).toEqual([
    'Bo <b>',
    'Next: Chick · 0 of 8 beaten',
  ]);
  await arcade.click('chess', 'opponent-human', 'partner-main', 'start');
  await arcade.status('playing');
  await arcade.type('f3 e5 g4 Qh4');
  await arcade.says('Player 1 wins');
  await arcade.open('/#/player');
  await arcade.click('tab-chess');
  await arcade.says('Player 1: 0 won · 0 drawn · 1 lost');
  await arcade.follow('games', 'Games');
  expect((await arcade.control('game-0')).label).toMatch(/^Chess · Standard · Player 1\. .*Lost$/);
});

test('a name that is given to one score is taken by the next, and a guest’s is not', async ({ arcade, page }) => {
  const playAndQuit = async () => {
    await arcade.play('/#/tetris');
    await arcade.press('Space', 'KeyP');
    await arcade.click('quit');
    await arcade.dialog('result');
  };
  for (const name of ['Ann', 'Guest']) {
    await playAndQuit();
    await arcade.click('enterName');
    await arcade.dialog('name');
    await page.keyboard.type(`${name}\n`);
    await arcade.scene('Scoreboard');
  }
  await playAndQuit();
  const { scores } = await arcade.follow('scoreboard', 'Scoreboard');
  expect(scores.map(({ name }) => name).sort()).toEqual(['Ann', 'Ann', 'Guest']);
});

test('a piece that hangs is marked against the chick, and against the frog only with a hint', async ({ arcade }) => {
  const link = (level) => `/#/chess?opponent=${level}&fen=${encodeURIComponent('4k3/8/8/4p3/3N4/8/8/4K3 w - - 0 1')}`;
  await arcade.play(link(1));
  expect((await arcade.state()).game.warned).toEqual(['d4']);
  await arcade.play(link(3));
  expect((await arcade.state()).game.warned).toEqual([]);
  await arcade.click('hint');
  await arcade.until(({ game }) => game.warned.length === 1);
});

test('Your match answers, and is named in My games', async ({ arcade }) => {
  await arcade.play('/#/omok?opponent=match');
  await arcade.type('h8');
  await arcade.until(({ game }) => game.moves.length === 2);
  await arcade.follow('games', 'Games');
  expect((await arcade.control('game-0')).label).toContain('Your match');
});
