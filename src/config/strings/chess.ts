import { bilingual, value } from './bilingual.ts';
import { count, number } from './format.ts';

export const chess = bilingual(
  {
    title: 'Chess',
    tagline: 'Games and mate puzzles',
    side: {
      label: 'Your pieces',
      values: { white: value('White', 'You move first.'), black: value('Black', 'The CPU moves first.') },
    },
    rules: {
      label: 'Rules',
      values: {
        fide: value('Standard', 'Full FIDE chess, with check, castling and en passant.'),
        'king-capture': value('King capture', 'No check, castling or en passant. Take the king to win.'),
      },
    },
    clock: {
      label: 'Clock',
      values: {
        none: value('None', 'Think for as long as you like.'),
        '3+2': value('3+2', 'Three minutes each, and two seconds more for every move.'),
        '5+0': value('5+0', 'Five minutes each.'),
        '10+0': value('10+0', 'Ten minutes each.'),
        '15+10': value('15+10', 'Fifteen minutes each, and ten seconds more for every move.'),
      },
    },
    from: {
      label: 'Position',
      values: {
        start: value('The start', 'The usual starting position.'),
        fen: value('From a FEN', 'Type or paste a position. The game is practice.'),
      },
    },
    howTo: [
      [
        'White starts. Checkmate the other king: attack it so that it has no way out. Lift a piece to see, in green, where it can go.',
        'Move with the cursor, with two clicks, by dragging, or by typing e2e4 or Nf3 and pressing Enter. To castle, move the king two squares or onto its rook.',
        'Status is the material left: queen 9, rook 5, bishop 3, knight 2.5, and a pawn 1, or 0.5 if it shares its file.',
        'A win over the CPU is ranked, unless you took a hint or a take-back.',
      ],
    ],
    colours: ['White', 'Black'],
    liftOrPut: 'Lift / put down',
    empty: 'empty',
    lifted: 'lifted',
    canGo: 'a legal move',
    prompt: 'Choose a piece, or type a move: e4',
    touchPrompt: 'Tap a piece and its square, or drag it',
    check: 'Check!',
    status: (points: number) => `Status ${points.toFixed(1)}`,
    promoteTo: 'Promote to',
    flip: 'Flip the board',
    offerDraw: 'Offer a draw',
    drawQuestion: (colour: string) => `${colour} offers a draw. Does the other player accept?`,
    accept: 'Accept',
    drawDeclined: 'The CPU wants to play on.',
    setUp: 'Set up from a FEN',
    fenHelp: 'Type or paste a position. The game is practice.',
    copyFen: 'Copy the FEN',
    copyPgn: 'Copy the PGN',
    pickGame: (games: number) => `Choose from ${count(games, 'game')}`,
  },
  {
    title: '체스',
    tagline: '대국과 메이트 퍼즐',
    side: {
      label: '내 기물',
      values: { white: value('백', '내가 먼저 둬요.'), black: value('흑', 'CPU가 먼저 둬요.') },
    },
    rules: {
      label: '규칙',
      values: {
        fide: value('정식 규칙', '체크, 캐슬링, 앙파상이 모두 있는 FIDE 규칙이에요.'),
        'king-capture': value('킹 잡기', '체크, 캐슬링, 앙파상이 없어요. 킹을 잡으면 이겨요.'),
      },
    },
    clock: {
      label: '제한 시간',
      values: {
        none: value('없음', '얼마든지 생각해도 돼요.'),
        '3+2': value('3+2', '각자 3분에, 한 수마다 2초를 더해요.'),
        '5+0': value('5+0', '각자 5분이에요.'),
        '10+0': value('10+0', '각자 10분이에요.'),
        '15+10': value('15+10', '각자 15분에, 한 수마다 10초를 더해요.'),
      },
    },
    from: {
      label: '시작 배치',
      values: {
        start: value('처음부터', '평소의 시작 배치예요.'),
        fen: value('FEN으로', '배치를 입력하거나 붙여넣어요. 연습 대국이 돼요.'),
      },
    },
    howTo: [
      [
        '백이 먼저 둬요. 상대 킹이 피할 수 없게 공격하면 체크메이트예요. 기물을 집으면 갈 수 있는 칸이 초록색으로 보여요.',
        '커서로, 두 번 클릭해서, 끌어서, 또는 e2e4나 Nf3을 치고 Enter를 눌러서 둬요. 캐슬링은 킹을 두 칸 옮기거나 룩 위에 놓으면 돼요.',
        '기물 점수는 남은 기물의 합이에요. 퀸 9, 룩 5, 비숍 3, 나이트 2.5, 폰 1이고, 같은 세로줄에 겹친 폰은 0.5예요.',
        '힌트나 무르기 없이 CPU를 이기면 스코어보드에 올라가요.',
      ],
    ],
    colours: ['백', '흑'],
    liftOrPut: '집기 / 놓기',
    empty: '빈칸',
    lifted: '집음',
    canGo: '갈 수 있음',
    prompt: '기물을 고르거나 e4처럼 입력하세요',
    touchPrompt: '기물과 갈 칸을 누르거나 끌어 놓으세요',
    check: '체크!',
    status: (points) => `기물 ${points.toFixed(1)}점`,
    promoteTo: '승격할 기물',
    flip: '판 뒤집기',
    offerDraw: '무승부 제안',
    drawQuestion: (colour) => `${colour}이 무승부를 제안했어요. 받아들일까요?`,
    accept: '받아들이기',
    drawDeclined: 'CPU는 더 두고 싶어 해요.',
    setUp: 'FEN으로 시작',
    fenHelp: '배치를 입력하거나 붙여넣어 주세요. 연습 대국이 돼요.',
    copyFen: 'FEN 복사',
    copyPgn: 'PGN 복사',
    pickGame: (games) => `대국 ${number(games)}개 중에서 고르기`,
  },
);
