import { paintStoneOnWood } from '../../assets/stones.ts';
import { omokPurposes } from '../../config/strings/omok-hints.ts';
import { omokOpenings } from '../../config/strings/omok-openings.ts';
import { threats } from '../../config/strings/threats.ts';
import { purposeOf } from '../../logic/coach/omok/purpose.ts';
import { isTurn, PASS, pointOf } from '../../logic/omok/moves.ts';
import type { OmokPosition, OmokRefusal } from '../../logic/omok/position.ts';
import { omokMatchOf } from '../../logic/omok/record.ts';
import { acceptsDraw, omokMoveEvents, threatTo } from '../../logic/omok/threats.ts';
import { OMOK_SIDES } from '../../logic/omok/variants.ts';
import { memoize } from '../../logic/shared/memoize.ts';
import { COLOUR_NUMBERS } from '../../logic/shared/position.ts';
import OmokWorker from '../../platform/workers/omok.worker.ts?worker';
import type { GameAdapter } from '../turns/game-adapter.ts';
import { OmokBoard } from './board.ts';
import { awaitedIn, choicesIn, instructionIn, nameOfMove, nameOfOpening } from './opening.ts';

const threatsIn = memoize((position: OmokPosition) => COLOUR_NUMBERS.map((colour) => threatTo(position, colour)));

const namesOfOpening = memoize((position: OmokPosition) => ({
  en: nameOfOpening(position, 'en'),
  ko: nameOfOpening(position, 'ko'),
}));

export const OMOK_ADAPTER: GameAdapter<'omok', OmokPosition, OmokBoard> = {
  id: 'omok',
  worker: OmokWorker,
  matchOf: omokMatchOf,
  makeView: (config, host, { options, view }) => new OmokBoard(config, host, options.size, Boolean(view.numbered)),
  words: ({ omok }) => ({ ...omok, confirm: omok.place }),
  subtitle: ({ rules, size, opening }, { omok }) =>
    [
      omok.rule.values[rules][0],
      ...(opening === 'swap2' || opening === 'taraguchi' ? [omok.opening.values[opening][0]] : []),
      ...(opening === 'taraguchi' ? [] : [`${size}×${size}`]),
    ].join(' · '),
  openingName: (position, language) => namesOfOpening(position)[language],
  instruction: instructionIn,
  awaited: awaitedIn,
  choices: choicesIn,
  pass: ({ mayPass }, language) =>
    mayPass ? { move: PASS, label: nameOfMove(PASS, language), question: omokOpenings[language].passQuestion } : null,
  acceptsDraw,
  threats(position, colour, language) {
    const threat = threatsIn(position)[colour];
    return threat ? { places: threat.points, words: threats[language][threat.kind](threat.points) } : null;
  },
  explainHint(position, move, language) {
    const purpose = position.phase || !pointOf(move) ? null : purposeOf(position, move);
    return purpose && omokPurposes[language](purpose);
  },
  moveEvents: memoize(omokMoveEvents),
  emblem: (colour) => [`wood-${colour}`, paintStoneOnWood(colour)],
  stoneNumber: ({ moves, turns }) => (moves.slice(-1).some(isTurn) ? turns.length : null),
  lastMove: ({ moves }, language) => nameOfMove(moves.at(-1) ?? '', language),
  soundOf: ({ moves }) => (pointOf(moves.at(-1) ?? '') ? 'stone' : 'notice'),
  explain: (refusal: OmokRefusal, { omokRules }) => omokRules.refusal(refusal),
  ending: ({ outcome }, { omok }) => omok.reasons[outcome?.reason ?? 'five'],
  describe: ({ moves, turns, forbidden, phase, offers }, outcome) => ({
    moves: [...turns],
    ...(moves.length > turns.length && { history: [...moves] }),
    ...(phase && { phase: phase.name, offers }),
    forbidden: [...forbidden.keys()],
    result: outcome && (outcome.winner === null ? 'draw' : OMOK_SIDES[outcome.winner]),
  }),
};
