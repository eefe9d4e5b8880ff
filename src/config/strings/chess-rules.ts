import type { PgnProblem } from '../../logic/chess/pgn.ts';
import type { ChessEnding } from '../../logic/chess/position.ts';
import { bilingual } from './bilingual.ts';
import { fenProblems, pgnFaults } from './chess-formats.ts';
import { refusals, roles } from './chess-refusals.ts';

const endings = bilingual<Record<ChessEnding, string>>(
  {
    checkmate: 'Checkmate.',
    kingCaptured: 'The king is taken.',
    stalemate: 'Stalemate: there is no move to make.',
    repetition: 'The same position came up three times.',
    fiftyMoves: 'Fifty moves passed with no capture or pawn move.',
    insufficientMaterial: 'Neither side has enough left to mate.',
  },
  {
    checkmate: '체크메이트예요.',
    kingCaptured: '상대 킹을 잡았어요.',
    stalemate: '둘 수 있는 수가 없어 스테일메이트예요.',
    repetition: '같은 배치가 세 번 나왔어요.',
    fiftyMoves: '50수 동안 기물을 잡거나 폰을 움직이지 않았어요.',
    insufficientMaterial: '양쪽 모두 메이트할 기물이 부족해요.',
  },
);

export const chessRules = bilingual(
  {
    refusal: refusals.en,
    fenProblem: fenProblems.en,
    pgnProblem: (problem: PgnProblem): string => `Game ${problem.game}, line ${problem.line}: ${pgnFaults.en(problem)}`,
    endings: endings.en,
    roles: roles.en,
  },
  {
    refusal: refusals.ko,
    fenProblem: fenProblems.ko,
    pgnProblem: (problem) => `${problem.game}번째 대국, ${problem.line}번째 줄: ${pgnFaults.ko(problem)}`,
    endings: endings.ko,
    roles: roles.ko,
  },
);
