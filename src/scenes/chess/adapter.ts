import { paintPieceOnSquare } from '../../assets/pieces.ts';
import { chessPurposes } from '../../config/strings/chess-hints.ts';
import { roles } from '../../config/strings/chess-refusals.ts';
import { patterns } from '../../config/strings/patterns.ts';
import { threats } from '../../config/strings/threats.ts';
import { acceptsDraw } from '../../logic/chess/draw-offer.ts';
import { recognise } from '../../logic/chess/mates/recogniser.ts';
import { NULL_MOVE_SAN } from '../../logic/chess/notation/write-move.ts';
import { resultOf } from '../../logic/chess/pgn/tags.ts';
import type { ChessPosition, ChessRefusal } from '../../logic/chess/position.ts';
import { readPremove } from '../../logic/chess/premoves.ts';
import { chessMatchOf } from '../../logic/chess/record.ts';
import { chessMoveEvents, hangingPieces } from '../../logic/chess/threats.ts';
import { purposeOf } from '../../logic/coach/chess/purpose.ts';
import { nameOfTimeControl } from '../../logic/match/clocks.ts';
import { memoize } from '../../logic/shared/memoize.ts';
import { COLOUR_NUMBERS } from '../../logic/shared/position.ts';
import ChessWorker from '../../platform/workers/chess.worker.ts?worker';
import type { GameAdapter } from '../turns/game-adapter.ts';
import { ChessBoard } from './board.ts';
import { mateName } from './mate-name.ts';
import { drawMaterial } from './material.ts';
import { soundOf } from './sound.ts';

const hangingIn = memoize((position: ChessPosition) =>
  COLOUR_NUMBERS.map((colour) => {
    const places = hangingPieces(position, colour);
    return { places, dearest: position.pieces.get(places[0] ?? '')?.role };
  }),
);
const patternsIn = memoize(recognise);

export const CHESS_ADAPTER: GameAdapter<'chess', ChessPosition, ChessBoard> = {
  id: 'chess',
  worker: ChessWorker,
  matchOf: chessMatchOf,
  makeView: (config, host, { colours, view }) =>
    new ChessBoard(config, host, (colours[0] === 1) !== Boolean(view.flipped)),
  words: ({ chess }) => ({ ...chess, confirm: chess.liftOrPut }),
  subtitle: ({ rules, time }, { chess }) =>
    [chess.rules.values[rules][0], time && nameOfTimeControl(time)].filter(Boolean).join(' · '),
  warning: ({ check }, { chess }) => check && chess.check,
  threats(position, colour, language) {
    const { places = [], dearest } = hangingIn(position)[colour] ?? {};
    if (!dearest) return null;
    return { places, words: threats[language].hanging(roles[language][dearest], places[0] ?? '', places.length - 1) };
  },
  explainHint(position, move, language) {
    const purpose = purposeOf(position, move);
    return purpose && chessPurposes[language](purpose);
  },
  moveEvents: memoize(chessMoveEvents),
  nameOfWin(position, language) {
    const [pattern] = patternsIn(position);
    return pattern && patterns[language][pattern].name;
  },
  farSide: ({ flipped }) => (flipped ? 0 : 1),
  moveNumber: ({ fullmove }) => fullmove,
  emblem: (colour) => [`square-${colour}-king`, paintPieceOnSquare(colour, 'king')],
  drawDetail: drawMaterial,
  readPremove,
  lastMove: ({ lastMove }) => lastMove?.san ?? NULL_MOVE_SAN,
  soundOf,
  explain: (refusal: ChessRefusal, { chessRules }) => chessRules.refusal(refusal),
  ending: (position, strings) =>
    `${strings.chessRules.endings[position.outcome?.reason ?? 'checkmate']} ${mateName(position, strings)}`.trim(),
  acceptsDraw,
  describe: ({ fen, moves }, outcome, { flipped }) => ({
    fen,
    moves: [...moves],
    flipped,
    result: outcome && resultOf(outcome),
  }),
};
