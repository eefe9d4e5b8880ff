import { OMOK_SIZES } from '../../logic/omok/variants.ts';
import { bilingual, value } from './bilingual.ts';

function sizes(help: string): Record<string, readonly [string, string]> {
  return Object.fromEntries(OMOK_SIZES.map((size) => [size, value(`${size}×${size}`, help)]));
}

export const omok = bilingual(
  {
    title: 'Omok',
    tagline: 'Five in a row',
    side: {
      label: 'Your stones',
      values: {
        black: value('Black', 'You move first.'),
        white: value('White', 'The CPU moves first.'),
        random: value('Random', 'A coin is tossed for each new game.'),
      },
    },
    rule: {
      label: 'Rule',
      values: {
        freestyle: value('Freestyle', 'Five or more in a row wins. Nothing is forbidden.'),
        standard: value('Standard', 'Exactly five wins. Six or more does not.'),
        korean: value('Korean', 'Exactly five wins. Neither player may make a double three.'),
        renju: value('Renju', 'Black may not make a double three, a double four, or six or more.'),
      },
    },
    size: {
      label: 'Board',
      values: sizes('The usual board is 15×15. A Go board is 19×19. A smaller one is quicker, and often drawn.'),
    },
    opening: {
      label: 'Opening',
      values: {
        free: value('Free', 'Black starts anywhere.'),
        centre: value('Centre', 'Black’s first stone goes in the centre.'),
        swap2: value('Swap2', 'One player places three stones, and the other chooses a colour. Freestyle or Standard.'),
        taraguchi: value('Taraguchi-10', 'A swap may follow each of the first five stones. Renju on 15×15.'),
      },
    },
    moveLimit: value('30 s a move', 'Whoever takes longer over one move loses.'),
    howTo: [
      [
        'Black starts. Take turns to put a stone on an empty crossing. Five in a row across, down or diagonally wins.',
        'Move the cursor with the arrows or the d-pad and confirm, click, tap twice, or type a point such as h8 and press Enter.',
        'Points that the rule forbids are marked with a cross. A win over the CPU is ranked, unless you took a hint or a take-back.',
      ],
      [
        'Going first is a great advantage, so tournaments begin with an opening rule in which the players may swap colours.',
        'Under Swap2 or Taraguchi-10, the line by the board says what to do, and green shows where a stone may go. Learn has a lesson on each.',
        'The game menu has a draw offer and, under renju, a pass. Opening rules and the 19×19 board are under More options.',
      ],
    ],
    colours: ['Black', 'White'],
    place: 'Place',
    empty: 'empty',
    forbidden: 'forbidden',
    prompt: 'Choose a point, or type it: h8',
    touchPrompt: 'Tap a point to aim, and again to place',
    padPrompt: 'Move the cursor to a point, and place a stone',
    tapAgain: 'Tap again to place the stone.',
    reasons: {
      five: 'Five in a row.',
      full: 'The board is full.',
      noMove: 'No allowed point is left.',
      passes: 'Both players passed.',
    },
    showNumbers: 'Show move numbers',
    hideNumbers: 'Hide move numbers',
    copyMoves: 'Copy the moves',
  },
  {
    title: '오목',
    tagline: '다섯 알을 먼저 잇기',
    side: {
      label: '내 돌',
      values: {
        black: value('흑', '내가 먼저 둬요.'),
        white: value('백', 'CPU가 먼저 둬요.'),
        random: value('무작위', '새 대국마다 흑백을 무작위로 정해요.'),
      },
    },
    rule: {
      label: '규칙',
      values: {
        freestyle: value('일반룰 (금수 없음)', '다섯 알 이상을 이으면 이겨요. 금수는 없어요.'),
        standard: value('고모쿠룰', '정확히 다섯 알이어야 이겨요. 장목은 승리가 아니에요.'),
        korean: value('삼삼 금지룰', '정확히 다섯 알이어야 이겨요. 흑과 백 모두 삼삼은 둘 수 없어요.'),
        renju: value('렌주룰', '흑은 삼삼, 사사, 장목을 둘 수 없어요.'),
      },
    },
    size: {
      label: '판 크기',
      values: sizes('보통은 15×15이고 바둑판은 19×19예요. 판이 작으면 빨리 끝나고 무승부가 많아요.'),
    },
    opening: {
      label: '오프닝',
      values: {
        free: value('자유', '흑이 아무 데서나 시작해요.'),
        centre: value('천원', '흑의 첫 수는 한가운데에 둬요.'),
        swap2: value('스왑2', '세 알을 놓으면 상대가 흑백을 골라요. 일반룰과 고모쿠룰에서 써요.'),
        taraguchi: value('타라구치-10', '다섯째 수까지 한 수마다 흑백을 바꿀 수 있어요. 15×15 렌주룰에서 써요.'),
      },
    },
    moveLimit: value('한 수 30초', '한 수에 30초를 넘기면 져요.'),
    howTo: [
      [
        '흑부터 번갈아 빈 교차점에 돌을 놓아요. 가로, 세로, 대각선으로 다섯 알을 먼저 이으면 이겨요.',
        '방향키나 십자키로 커서를 옮겨 선택하거나, 클릭하거나, 두 번 터치하거나, h8처럼 좌표를 치고 Enter를 눌러요.',
        '금수 자리에는 가위표가 나와요. 힌트나 무르기 없이 CPU를 이기면 스코어보드에 올라가요.',
      ],
      [
        '먼저 두는 쪽이 아주 유리해서, 대회에서는 흑백을 바꿀 수 있는 오프닝 규칙으로 시작해요.',
        '스왑2와 타라구치-10에서는 할 일이 한 줄로 나오고, 둘 수 있는 곳이 초록색으로 보여요. 배우기에 수업도 있어요.',
        '무승부 제안과 렌주룰의 패스는 게임 메뉴에, 오프닝 규칙과 19×19 판은 다른 설정에 있어요.',
      ],
    ],
    colours: ['흑', '백'],
    place: '놓기',
    empty: '빈자리',
    forbidden: '금수',
    prompt: '자리를 고르거나 h8처럼 입력하세요',
    touchPrompt: '한 번 눌러 고르고, 다시 눌러 놓으세요',
    padPrompt: '십자키로 자리를 골라 돌을 놓으세요',
    tapAgain: '한 번 더 누르면 돌을 놓아요.',
    reasons: {
      five: '오목이 완성됐어요.',
      full: '판이 가득 찼어요.',
      noMove: '둘 수 있는 자리가 없어요.',
      passes: '둘 다 패스했어요.',
    },
    showNumbers: '수순 보이기',
    hideNumbers: '수순 숨기기',
    copyMoves: '수순 복사',
  },
);
