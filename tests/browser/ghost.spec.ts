import { expect, test } from './arcade.ts';

/** Sends the game on the screen with no clipboard to be had, and gives the link that is offered for copying by hand. */
async function linkFrom(arcade) {
  await arcade.page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { configurable: true }));
  await arcade.click('sendLink');
  await arcade.dialog('copy');
  const link = await arcade.page.getByRole('textbox').inputValue();
  await arcade.click('close');
  return link;
}

test('a friend plays the same pieces beside the ghost of a result, also after a reload, and is told who won', async ({
  arcade,
}) => {
  await arcade.seed({ 'player/main': { name: '<b>Zoe', picture: 'panda', number: 1 } });
  await arcade.play('/#/tetris?rules=modern');
  const { next } = await arcade.player();
  await arcade.press('Space', 'Space', 'KeyP');
  await arcade.click('quit');
  expect((await arcade.dialog('result')).focus).toBe('playAgain');
  const { rows, score } = await arcade.player();
  const link = await linkFrom(arcade);
  await arcade.click('replay');
  await arcade.scene('Replay');
  expect(await linkFrom(arcade)).toBe(link);

  await arcade.play(link);
  expect((await arcade.player()).next).toEqual(next);
  await arcade.press('Space', 'ArrowLeft', 'Space', 'Space', 'Space');
  await arcade.says(`To beat ${score}`);
  const { game } = await arcade.until((state, wanted) => state.game.ghost.score === wanted, score);
  expect(game.ghost).toEqual({ name: '<b>Zoe', rows, score, lines: 0 });
  await arcade.reload();
  await arcade.click('quit');
  const { controls } = await arcade.dialog('result');
  await arcade.says(`YOU WIN. <b>Zoe ${game.players[0].score}. <b>Zoe ${score}`);
  expect(controls.map(({ id }) => id)).not.toContain('enterName');
  await arcade.press('Enter');
  expect((await arcade.status('ready')).game.ghost.name).toBe('<b>Zoe');

  await arcade.open(link.slice(0, -9));
  expect((await arcade.notice('cut short')).scene).toBe('Menu');
});
