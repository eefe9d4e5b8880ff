import { describe, expect, test } from 'vitest';
import { makeCode, parseCode } from '../../../src/logic/online/code.ts';
import { RateLimit } from '../../../src/logic/online/rate-limit.ts';
import { termsOf } from '../../../src/logic/online/setup.ts';
import { Random } from '../../../src/logic/shared/random.ts';
import { Network } from './network.ts';

const FOOLS_MATE = 'f3 e5 g4 Qh4';

function ask(net, page, request) {
  page.refusals.length = 0;
  page.send(request);
  net.settle();
  return page.refusals[0];
}

function act(net, page, action) {
  page.refusals.length = 0;
  page.client.game.act(action, net.now);
  net.settle();
  return page.refusals[0];
}

test('a code is read as people type it, and has no letter that looks like another', () => {
  const random = new Random(1);
  const codes = Array.from({ length: 200 }, () => makeCode((limit) => random.below(limit)));
  expect([codes.map(parseCode), /[0O1I]/.test(codes.join())]).toEqual([codes, false]);
  expect([' k7-mp x', 'Ｋ７ＭＰＸ', 'K7MP', 'K7MP0'].map(parseCode)).toEqual(['K7MPX', 'K7MPX', null, null]);
});

test('a rate limit is for each address, and for a minute', () => {
  const limit = new RateLimit(2);
  expect(
    [
      ['a', 0],
      ['a', 1],
      ['a', 2],
      ['b', 3],
      ['a', 60_000],
    ].map(([address, now]) => limit.spend(address, now)),
  ).toEqual([true, true, false, true, true]);
});

test.each([
  ['omok', { rule: 'chess' }, undefined],
  ['chess', { fen: 'nonsense' }, undefined],
  ['chess', {}, { moves: ['e2e5'] }],
  ['chess', {}, { moves: FOOLS_MATE.split(' ') }],
  ['versus', { mode: 'sprint' }, undefined],
])('%s with %j from %j is no game', (game, options, from) => {
  expect(termsOf({ game, options, from })).toBeNull();
});

describe('a room', () => {
  test('lets a device change hands between games, and keeps each player’s wins', () => {
    const net = new Network('chess');
    const [, shared] = net.start(2);
    const handOver = (name, profile) =>
      ask(net, shared, { type: 'identity', identity: { name, picture: 'pig', profile } }) ?? net.room.view.people[1];
    expect(handOver('Cy', 2)).toBe('notNow');
    net.play(FOOLS_MATE);
    expect(handOver('Bo')).toMatchObject({ name: 'Bo', wins: 1, streak: 1 });
    expect(handOver(undefined, 2)).toMatchObject({ name: undefined, picture: 'pig', wins: 0, streak: 0 });
    expect(handOver('Bo')).toMatchObject({ name: 'Bo', wins: 1 });
    expect(handOver('Cy', 0)).toBe('malformed');
  });

  test('starts once both seats are ready, and a late watcher sees the game so far', () => {
    const net = new Network('chess');
    const [ann, bo] = [net.join('Ann'), net.join('Bo')];
    ask(net, ann, { type: 'ready', ready: true });
    expect(ann.client.game).toBeNull();
    ask(net, bo, { type: 'ready', ready: true });
    net.play('e4 e5');
    const watcher = net.join();
    net.settle();
    expect([watcher.client.game.seat, watcher.client.game.position.moves, watcher.client.room.seated]).toEqual([
      null,
      ['e2e4', 'e7e5'],
      [1, 2],
    ]);
  });

  test('keeps the winner on, seats the head of the queue, and changes the colours', () => {
    const net = new Network('chess');
    const [, bo] = net.start(2);
    const [third, fourth] = [net.join(), net.join()];
    for (const page of [fourth, third]) ask(net, page, { type: 'queue', queued: true });
    net.play(FOOLS_MATE);
    expect(bo.client.room).toMatchObject({
      playing: false,
      seated: [2, 4],
      queue: [3],
      people: [{ wins: 0 }, { wins: 1, streak: 1 }, {}, {}],
    });
    for (const page of [bo, fourth]) ask(net, page, { type: 'ready', ready: true });
    expect([fourth.client.game.game, fourth.client.game.obstacle]).toEqual([2, null]);
  });

  test('obeys only its host, and the next takes over', () => {
    const net = new Network('chess');
    const [host, next, third] = [net.join(), net.join(), net.join()];
    const setup = { game: 'versus', options: { rules: 'modern' } };
    expect(
      [
        { type: 'setup', setup },
        { type: 'lock', locked: true },
        { type: 'remove', person: 3 },
      ].map((request) => ask(net, next, request)),
    ).toEqual(Array(3).fill('notHost'));
    net.room.leave(host.number, 'left', net.now);
    for (const request of [
      { type: 'setup', setup },
      { type: 'lock', locked: true },
      { type: 'remove', person: third.number },
    ])
      ask(net, next, request);
    expect([next.client.room, net.expelled]).toMatchObject([
      { host: 2, setup, locked: true, people: [{ number: 2 }] },
      [3],
    ]);
  });

  test('lets no host change the game, or remove their opponent, during it', () => {
    const net = new Network('omok');
    const [host] = net.start(2);
    expect([
      ask(net, host, { type: 'remove', person: 2 }),
      ask(net, host, { type: 'setup', setup: { game: 'chess', options: {} } }),
    ]).toEqual(['notNow', 'notNow']);
  });

  test('refuses what is malformed, out of turn, for another’s seat or too frequent, and goes on', () => {
    const net = new Network('omok');
    const [black, white] = net.start(2);
    const watcher = net.join();
    const move = (point, more = {}) => ({
      type: 'act',
      game: 1,
      seen: 0,
      thought: 0,
      action: { type: 'move', move: point },
      ...more,
    });
    const hello = { type: 'say', phrase: 'hello' };
    const tries = [
      [black, null],
      [black, move('H8', { action: { type: 'flag' } })],
      [black, { ...hello, phrase: '<b>' }],
      [white, move('H8', { seat: 0 })],
      [watcher, move('H8')],
      [black, move('Z99')],
      [black, move('H8', { game: 2 })],
      [black, hello],
      [black, hello],
    ];
    expect(tries.map(([page, request]) => ask(net, page, request))).toEqual([
      'malformed',
      'malformed',
      'malformed',
      'notYourTurn',
      'notSeated',
      'rules',
      'stale',
      undefined,
      'tooOften',
    ]);
    net.play('H8 H9');
  });
});

describe('a board game', () => {
  test('shows one’s own move at once, and charges for thought but not for transit', () => {
    const net = new Network('chess', { clock: '5+0' }, { delay: 200 });
    const [white] = net.start(2);
    net.play('e4 e5', 20_000);
    expect(white.client.game.clocksAt(net.now)).toEqual([300_000, 300_000]);
    net.run(3000);
    white.client.game.play('Nf3', net.now);
    expect(white.client.game.position.moves).toHaveLength(3);
    net.settle();
    expect(white.client.game.match.clocksAt(white.client.game.match.elapsed)).toEqual([297_000, 300_000]);
  });

  test('forgives no more than half a second, whatever a page claims, and ends on time', () => {
    const net = new Network('chess', { clock: '5+0' });
    const [white] = net.start(2);
    net.play('e4 e5');
    net.run(10_000);
    ask(net, white, { type: 'act', game: 1, seen: 2, thought: 0, action: { type: 'move', move: 'g1f3' } });
    expect(white.client.game.clocksAt(net.now)[0]).toBe(290_500);
    net.run(300_600);
    expect(white.client.game.match.result).toEqual({ winner: 0, reason: 'time' });
  });

  test('is called off, with no result, if someone has not moved after a minute', () => {
    const net = new Network('omok');
    const [black] = net.start(2);
    net.play('H8', 59_000);
    net.run(59_000);
    expect(black.client.game.over).toBe(false);
    net.run(1100);
    expect([black.client.game.calledOff, black.client.game.match.result, black.client.room.playing]).toEqual([
      true,
      null,
      false,
    ]);
  });

  test('takes back or draws only when the other accepts, and limits the offers', () => {
    const net = new Network('omok');
    const [black, white] = net.start(2);
    net.play('H8 H9 H10');
    const offer = { type: 'offer', offer: 'takeBack' };
    expect([
      act(net, black, offer),
      act(net, black, { type: 'accept' }),
      act(net, black, offer),
      act(net, black, offer),
    ]).toEqual([undefined, 'noOffer', undefined, 'tooOften']);
    act(net, white, { type: 'accept' });
    expect(black.client.game.position.moves).toEqual(['H8', 'H9']);
    act(net, white, { type: 'offer', offer: 'draw' });
    act(net, black, { type: 'accept' });
    expect([white.client.game.match.result, act(net, white, offer)]).toEqual([
      { winner: null, reason: 'agreement' },
      'over',
    ]);
  });

  test('can be claimed from someone who has not come back, but not while their seat is kept', () => {
    const net = new Network('omok');
    const [black, white] = net.start(2);
    net.play('H8 H9');
    net.cut(white);
    expect([ask(net, black, { type: 'claim', game: 1 }), black.client.room.people[1].away]).toEqual(['notNow', true]);
    net.room.leave(white.number, 'lost', net.now);
    ask(net, black, { type: 'claim', game: 1 });
    expect(black.client.game.match.result.winner).toBe(0);
  });

  test('goes on from one that was cut short, once', () => {
    const net = new Network(
      'chess',
      { clock: '5+0' },
      { from: { id: 'a', moves: ['f2f3', 'e7e5'], clocks: [9000, 8000] } },
    );
    const pages = net.start(2);
    const [{ client }] = pages;
    expect(client.game.clocksAt(net.now)).toEqual([9000, 8000]);
    net.play('g4 Qh4');
    for (const page of pages) ask(net, page, { type: 'ready', ready: true });
    expect([client.game.position.moves, client.game.clocksAt(net.now)]).toEqual([[], [300_000, 300_000]]);
  });
});

describe('a round of Versus', () => {
  const advance = ({ client }, now) => client.game.advance(now);
  const log = (text, steps) => ({ type: 'log', game: 1, from: 0, text, steps });

  test.each([
    ['runs ahead of the clock', log('', 600)],
    ['is no log', log('hello', 10)],
    ['holds under Classic rules', log('1S', 10)],
    ['invents garbage', log('1[4]', 10)],
    ['presses faster than hands can', log('0L0l'.repeat(400), 10)],
  ])('is forfeited by a log that %s', (_, request) => {
    const net = new Network('versus');
    const [cheat, other] = net.start(2);
    net.run(4000, (page, now) => page === other && advance(page, now));
    cheat.send(request);
    net.run(500, (page, now) => page === other && advance(page, now));
    expect([other.client.game.outcome?.winner, other.client.room.people[1].wins]).toEqual([1, 1]);
  });

  test('waits ten seconds for a page that is cut off, and no longer', () => {
    const net = new Network('versus');
    const [first, second] = net.start(2);
    net.run(4000, advance);
    net.cut(first);
    net.run(9000, advance);
    net.restore(first);
    net.run(2000, advance);
    expect(second.client.game.outcome).toBeNull();
    net.cut(first);
    net.run(10_500, advance);
    expect(second.client.game.outcome.winner).toBe(1);
  });

  test('is followed by another until someone has won the match', () => {
    const net = new Network('versus', { wins: '2' });
    const [, , steady] = net.start(3);
    const topOut = (page, now) => {
      advance(page, now);
      if (page !== steady && page.client.game.timeAt(now) > 0) page.client.game.own?.press('hardDrop');
    };
    net.run(20_000, topOut, 100);
    expect([steady.client.game.start, steady.client.room]).toMatchObject([
      { round: 1, wins: [0, 0, 1] },
      { playing: false, people: [{}, {}, { wins: 1 }] },
    ]);
  });
});
