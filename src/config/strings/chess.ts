import { bilingual, value } from './bilingual.ts';
import { count, number } from './format.ts';

export const chess = bilingual(
  {
    title: 'Chess',
    tagline: 'Games and mate puzzles',
    side: {
      label: 'Your pieces',
      values: {
        white: value('White', 'You move first.'),
        black: value('Black', 'The CPU moves first.'),
        random: value('Random', 'A coin is tossed for each new game.'),
      },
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
      },
      other(text: string) {
        const [minutes = 0, seconds = 0] = text.split('+').map(Number);
        const more = seconds > 0 ? `, and ${count(seconds, 'second')} more for every move` : '';
        return value(text, `${count(minutes, 'minute')} each${more}.`);
      },
      custom: 'Custom',
      customHelp: 'Select it to set any minutes and increment.',
      minutes: 'Minutes',
      increment: 'Increment',
    },
    from: {
      label: 'Position',
      values: {
        start: value('The start', 'The usual starting position.'),
        fen: value('Set one up', 'Place the pieces, or paste a FEN. The game is practice.'),
      },
    },
    howTo: [
      [
        'White starts. Checkmate the other king: attack it so that it has no way out. Lift a piece to see, in green, where it can go.',
        'Move with the arrows or the d-pad, with two clicks, by dragging, or by typing e2e4 or Nf3 and pressing Enter. To castle, move the king two squares or onto its rook.',
        '+3 beside a player is their lead in material. Status, in the game menu, is what each side has left: queen 9, rook 5, bishop 3, knight 2.5, and a pawn 1, or 0.5 if it shares its file.',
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
    padPrompt: 'Lift a piece, and put it on its square',
    stuck: 'That piece has no move just now.',
    check: 'Check!',
    status: (points: number) => `Status ${points.toFixed(1)}`,
    showStatus: 'Show status',
    showLead: 'Show the lead',
    promoteTo: 'Promote to',
    flip: 'Flip the board',
    offerDraw: 'Offer a draw',
    drawQuestion: (colour: string) => `${colour} offers a draw. Does the other player accept?`,
    accept: 'Accept',
    decline: 'Decline',
    drawDeclined: 'The CPU wants to play on.',
    setUp: 'Set up from a FEN',
    fenHelp: 'Type or paste a position. The game is practice.',
    copyFen: 'Copy the FEN',
    copyPgn: 'Copy the PGN',
    pickPosition: (positions: number) => `Choose one of ${number(positions)} positions`,
    pickGame: (games: number) => `Choose from ${count(games, 'game')}`,
  },
  {
    title: '체스',
    tagline: '대국과 메이트 퍼즐',
    side: {
      label: '내 기물',
      values: {
        white: value('백', '내가 먼저 둬요.'),
        black: value('흑', 'CPU가 먼저 둬요.'),
        random: value('무작위', '새 대국마다 흑백을 무작위로 정해요.'),
      },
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
      },
      other(text) {
        const [minutes, seconds] = text.split('+').map(Number);
        return value(
          text,
          seconds ? `각자 ${minutes}분에, 한 수마다 ${seconds}초를 더해요.` : `각자 ${minutes}분이에요.`,
        );
      },
      custom: '직접',
      customHelp: '선택하면 시간과 추가 시간을 마음대로 정할 수 있어요.',
      minutes: '시간(분)',
      increment: '추가(초)',
    },
    from: {
      label: '시작 배치',
      values: {
        start: value('처음부터', '평소의 시작 배치예요.'),
        fen: value('직접 놓기', '기물을 놓거나 FEN을 붙여넣어요. 연습 대국이 돼요.'),
      },
    },
    howTo: [
      [
        '백이 먼저 둬요. 상대 킹이 피할 수 없게 공격하면 체크메이트예요. 기물을 집으면 갈 수 있는 칸이 초록색으로 보여요.',
        '방향키나 십자키로, 두 번 클릭해서, 끌어서, 또는 e2e4나 Nf3을 치고 Enter를 눌러서 둬요. 캐슬링은 킹을 두 칸 옮기거나 룩 위에 놓으면 돼요.',
        '이름 아래의 +3은 기물이 그만큼 앞선다는 뜻이에요. 게임 메뉴의 기물 점수는 남은 기물의 합이에요. 퀸 9, 룩 5, 비숍 3, 나이트 2.5, 폰 1이고, 같은 세로줄에 겹친 폰은 0.5예요.',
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
    padPrompt: '기물을 집어서 갈 칸에 놓으세요',
    stuck: '이 기물은 지금 갈 곳이 없어요.',
    check: '체크!',
    status: (points) => `기물 ${points.toFixed(1)}점`,
    showStatus: '기물 점수 보기',
    showLead: '기물 차이 보기',
    promoteTo: '승격할 기물',
    flip: '판 뒤집기',
    offerDraw: '무승부 제안',
    drawQuestion: (colour) => `${colour}이 무승부를 제안했어요. 받아들일까요?`,
    accept: '받아들이기',
    decline: '거절',
    drawDeclined: 'CPU는 더 두고 싶어 해요.',
    setUp: 'FEN으로 시작',
    fenHelp: '배치를 입력하거나 붙여넣어 주세요. 연습 대국이 돼요.',
    copyFen: 'FEN 복사',
    copyPgn: 'PGN 복사',
    pickPosition: (positions: number) => `${number(positions)}개의 배치 중에서 골라 주세요`,
    pickGame: (games) => `대국 ${number(games)}개 중에서 고르기`,
  },
);
