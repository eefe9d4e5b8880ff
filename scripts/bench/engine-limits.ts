import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { START_FEN } from '../../src/logic/chess/position.ts';
import type { ChessVariant } from '../../src/logic/chess/variants.ts';
import type { OmokVariant } from '../../src/logic/omok/variants.ts';
import type { SearchRequest } from '../../src/logic/shared/engine.ts';
import type { Request } from '../../src/platform/workers/protocol.ts';
import { DESKTOP, withSites } from './budgets/site.ts';

const LIMITS = { megabytes: 64, milliseconds: 50 };
const CANCELS = 40;

const CHESS: SearchRequest<ChessVariant> = { variant: { rules: 'fide', fen: START_FEN }, moves: [], seed: 1, level: 8 };
const OMOK: SearchRequest<OmokVariant> = { variant: { rule: 'renju', size: 15 }, moves: [], seed: 1, level: 8 };
const ITALIAN = 'e2e4 e7e5 g1f3 b8c6 f1c4 f8c5 c2c3 g8f6 d2d3 d7d6'.split(' ');
const STONES = 'H8 I9 J8 G8 H10 H9'.split(' ');

/** For each: its worker, a question that takes long, and one that is answered without a search. */
const ENGINES: Record<string, readonly [worker: string, long: Omit<Request, 'id'>, instant: object]> = {
  'Chess, level 8': ['chess', { task: 'search', input: { ...CHESS, moves: ITALIAN } }, CHESS],
  'Omok, level 8': ['omok', { task: 'search', input: { ...OMOK, moves: STONES } }, OMOK],
  'Chess, review': ['chess', { task: 'review', input: { ...CHESS, moves: ITALIAN } }, CHESS],
  'Omok, review': ['omok', { task: 'review', input: { ...OMOK, moves: STONES } }, OMOK],
};

/** The built workers, in the browser. Each is interrupted again and again, and its memory is read every time. */
export async function measureEngineLimits(): Promise<void> {
  const rows: Record<string, { megabytes: number; milliseconds: number }> = {};
  await withSites([DESKTOP], async ({ game }) => {
    for (const [name, [worker, long, instant]] of Object.entries(ENGINES)) {
      const address = addressOf(worker, game.folder);
      rows[name] = await game.visit('#/settings', (page) => interrupt(page, address, long, instant));
    }
  });
  console.log(`The most memory, and the longest time from a cancel to the next answer, in ${CANCELS} searches`);
  console.table({ ...rows, Limit: LIMITS });
  const isOver = ({ megabytes, milliseconds }: typeof LIMITS): boolean =>
    megabytes > LIMITS.megabytes || milliseconds > LIMITS.milliseconds;
  if (Object.values(rows).some(isOver)) process.exitCode = 1;
}

/** A file of the same name only starts the worker. */
function addressOf(worker: string, folder: string): string {
  const files = readdirSync(`${folder}/assets`).filter((file) => file.startsWith(`${worker}.worker`));
  return `assets/${files.find((file) => !readFileSync(`${folder}/assets/${file}`, 'utf8').includes('new Worker'))}`;
}

async function interrupt(page: Page, address: string, long: object, instant: object): Promise<typeof LIMITS> {
  // Storing the arcade for offline play happens once, and would take the worker's core.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const worker = await page.evaluateHandle((file) => new Worker(file), address);
  const answerTime = (id: number): Promise<number> =>
    worker.evaluate(
      (thread, request) =>
        new Promise<number>((resolve, reject) => {
          thread.onerror = () => reject(new Error('The worker failed'));
          setTimeout(reject, 10_000, new Error('The worker did not answer'));
          const asked = performance.now();
          thread.onmessage = ({ data }) =>
            data.id === request.id && 'answer' in data && resolve(performance.now() - asked);
          thread.postMessage(request);
        }),
      { id, task: 'search', input: instant } satisfies Request,
    );
  await answerTime(0);
  const memory = await watchMemory(page, address);
  let [bytes, milliseconds] = [0, 0];
  for (let search = 1; search <= CANCELS; search++) {
    await worker.evaluate((thread, request) => thread.postMessage({ id: -1, ...request }), long);
    await page.waitForTimeout(20 * search);
    milliseconds = Math.max(milliseconds, await answerTime(search));
    bytes = Math.max(bytes, await memory());
  }
  return { megabytes: Math.ceil(bytes / 2 ** 20), milliseconds: Math.ceil(milliseconds) };
}

/** Gives what reads a worker's heap and buffers, garbage included. */
async function watchMemory(page: Page, address: string): Promise<() => Promise<number>> {
  const session = await page.context().newCDPSession(page);
  const { targetInfos } = await session.send('Target.getTargets');
  const targetId = targetInfos.find(({ url }) => url.endsWith(address))?.targetId ?? '';
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  return async () => {
    const reply = new Promise<string>((resolve) =>
      session.once('Target.receivedMessageFromTarget', ({ message }) => resolve(message)),
    );
    await session.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id: 1, method: 'Runtime.getHeapUsage' }),
    });
    const { totalSize, backingStorageSize } = JSON.parse(await reply).result;
    return totalSize + backingStorageSize;
  };
}
