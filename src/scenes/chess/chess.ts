import { paintPieceOnSquare } from '../../assets/pieces.ts';
import { CHESS } from '../../config/games.ts';
import type { ChessQuestion } from '../../logic/chess/engine/engine.ts';
import { looksLikeFen } from '../../logic/chess/notation/fen.ts';
import { makePgn } from '../../logic/chess/pgn.ts';
import { ChessPosition, type ChessRefusal } from '../../logic/chess/position.ts';
import { resultOf } from '../../logic/chess/record.ts';
import { CHESS_SIDES, type ChessRules } from '../../logic/chess/variants.ts';
import { linkTo } from '../../platform/address.ts';
import { newSeed } from '../../platform/entropy.ts';
import ChessWorker from '../../platform/workers/chess.worker.ts?worker';
import type { Cabinet } from '../cabinet.ts';
import type { Launch } from '../index.ts';
import { today } from '../opening.ts';
import type { BoardGame } from '../turns/board-game.ts';
import { BoardScreen } from '../turns/board-screen.ts';
import type { Records } from '../turns/dialogs.ts';
import { ChessBoard } from './board.ts';
import { mateName } from './mate-name.ts';
import { drawMaterial } from './material.ts';
import { type ChessScreen, chessMenu, setUp, startFrom } from './menu.ts';
import { importPgn } from './pgn-import.ts';
import { soundOf } from './sound.ts';

const LONGEST_NAME = 60;

export class ChessScene extends BoardScreen<ChessPosition, ChessRefusal> {
  private readonly asksForFen: boolean;

  constructor(cabinet: Cabinet, launch: Launch) {
    super(cabinet, launch, CHESS, chessGame);
    this.asksForFen = this.choices.from === 'fen' && !this.choices.fen && !launch.saved;
  }

  override create(): void {
    super.create();
    if (this.asksForFen) setUp(this);
  }
}

function chessGame(screen: ChessScreen): BoardGame<ChessPosition, ChessRefusal> {
  const { choices } = screen;
  const rules = choices.rules as ChessRules;
  const usual = ChessPosition.start(rules);
  const start = ChessPosition.fromFen(choices.fen ?? usual.fen, rules, Number(choices.playOn ?? 0));
  const [minutes, seconds = 0] = String(choices.clock).split('+').map(Number);
  const thinker = screen.hire<ChessQuestion, string>(new ChessWorker());
  const view = new ChessBoard(screen, screen, (choices.side === 'black') !== (choices.turned === 'yes'));

  return {
    reviewedAs: 'chess',
    entry: CHESS,
    sides: CHESS_SIDES,
    start: start.ok ? start.value : usual,
    time: minutes ? { start: 60_000 * minutes, increment: 1000 * seconds } : null,
    table: { game: 'chess', rules, mode: 'normal' },
    setUp: { practice: choices.fen !== undefined },
    badLink: start.ok ? null : screen.strings.chessRules.fenProblem(start.error),
    view,
    names: [choices.white, choices.black].map((name) => name?.slice(0, LONGEST_NAME)),
    engine: {
      ask({ startFen: fen, moves, turn }, level, reply) {
        const millisecondsLeft = minutes ? screen.history.clocks[turn] : undefined;
        thinker.ask({ rules, fen, moves, level, seed: newSeed(), millisecondsLeft }, reply);
      },
      cancel: () => thinker.cancel(),
    },
    firstNumber: start.ok ? start.value.fullmove : 1,
    words() {
      const { chess } = screen.strings;
      const subtitle = [chess.rules.values[rules][0], minutes && choices.clock].filter(Boolean).join(' · ');
      return {
        colours: chess.colours,
        confirm: chess.liftOrPut,
        prompt: screen.shownPosition.check ? chess.check : screen.promptOf(chess),
        subtitle,
      };
    },
    farSide: () => (view.flipped ? 0 : 1),
    emblem: (colour) => [`square-${colour}-king`, paintPieceOnSquare(colour, 'king')],
    drawDetail: (stage, box, colour, position) => drawMaterial(stage, box, position, colour, screen.strings),
    lastMove: ({ lastMove }) => lastMove?.san ?? '',
    soundOf,
    explain: (refusal) => screen.strings.chessRules.refusal(refusal),
    reason(_, position) {
      const ending = screen.strings.chessRules.endings[position.outcome?.reason ?? 'checkmate'];
      return `${ending} ${mateName(position, screen.strings)}`.trim();
    },
    menu: () => chessMenu(screen, view),
    records: (position) => recordsOf(screen, position),
    read(text) {
      if (looksLikeFen(text)) startFrom(screen, text);
      else importPgn(screen, text, (saved) => screen.openGame(saved));
    },
    describe: ({ fen, moves }, outcome) => ({
      fen,
      moves: [...moves],
      flipped: view.flipped,
      result: outcome && resultOf(outcome),
    }),
  };
}

function recordsOf(screen: ChessScreen, position: ChessPosition): Records {
  const { chess, turns } = screen.strings;
  const { outcome } = screen.history;
  const { fen, rules } = screen.shownPosition;
  const pgn = (): string =>
    makePgn(position, {
      white: screen.nameOf(0),
      black: screen.nameOf(1),
      event: screen.choices.event,
      time: screen.history.terms.time,
      date: screen.choices.date ?? today(),
      result: outcome ? resultOf(outcome) : '*',
    });
  return {
    copies: [
      { id: 'copyPgn', label: chess.copyPgn, text: pgn },
      { id: 'copyFen', label: chess.copyFen, text: () => fen },
      { id: 'copyLink', label: turns.copyLink, text: () => linkTo('chess', { rules, fen }) },
    ],
    file: { extension: '.pgn', text: pgn },
  };
}
