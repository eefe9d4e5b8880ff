import type { PuzzleProblem } from '../../logic/learn/trainer/lichess.ts';
import { bilingual } from './bilingual.ts';
import { chessRules } from './chess-rules.ts';
import { number, quote } from './format.ts';

export const puzzleFiles = bilingual(
  {
    partial: 'This file is very large, so only its start was read.',
    problem(problem: PuzzleProblem): string {
      switch (problem.cause) {
        case 'emptyCell':
          return `The ${problem.column} cell is empty. Fill it in, or remove the row.`;
        case 'longCell':
          return `The ${problem.column} cell has more than ${number(problem.most)} characters. Shorten it, or remove the row.`;
        case 'badFen':
          return `The position cannot be used. ${chessRules.en.fenProblem(problem.problem)}`;
        case 'badMove':
          return `${quote(problem.move)} cannot be played. ${chessRules.en.refusal(problem.refusal)}`;
        case 'oddMoves':
          return 'A move is missing. The moves start with the opponent’s and end with yours.';
        case 'noMate':
          return 'This puzzle is tagged as a mate, but its moves do not end in one. Check that they are all there.';
      }
    },
  },
  {
    partial: '파일이 아주 커서 앞부분만 읽었어요.',
    problem(problem: PuzzleProblem): string {
      switch (problem.cause) {
        case 'emptyCell':
          return `${problem.column} 칸이 비어 있어요. 칸을 채우거나 이 줄을 지워 주세요.`;
        case 'longCell':
          return `${problem.column} 칸이 ${number(problem.most)}자를 넘어요. 내용을 줄이거나 이 줄을 지워 주세요.`;
        case 'badFen':
          return `이 배치는 쓸 수 없어요. ${chessRules.ko.fenProblem(problem.problem)}`;
        case 'badMove':
          return `둘 수 없는 수가 있어요(${quote(problem.move)}). ${chessRules.ko.refusal(problem.refusal)}`;
        case 'oddMoves':
          return '수가 하나 빠졌어요. 수순은 상대의 수로 시작해서 내 수로 끝나야 해요.';
        case 'noMate':
          return '메이트 문제라고 적혀 있는데 수순이 메이트로 끝나지 않아요. 빠진 수가 없는지 확인해 주세요.';
      }
    },
  },
);
