import type { LinkProblem } from '../../logic/shared/links.ts';
import { bilingual } from './bilingual.ts';
import { quote } from './format.ts';

/** A list of dozens would cover a phone's screen. */
function firstFew(list: string): string {
  return list.replace(/^((?:[^,]+, ){11}).+/, '$1…');
}

export const menu = bilingual(
  {
    name: 'ORAKSIL',
    otherName: '오락실',
    aims: {
      tetris: 'Fit the falling pieces together. A full row disappears.',
      versus: 'Clear rows to send them to your opponent. The first to reach the top loses.',
      omok: 'Take turns to place a stone. The first with five in a row wins.',
      chess: 'Take turns to move a piece. Trap the other king to win.',
    },
    allRules: 'All the rules',
    learn: 'Learn',
    learnTagline: 'Lessons, puzzles',
    toReview: (due: number) => (due > 0 ? `${due} to review` : 'All three games'),
    online: 'Play with friends',
    study: { label: 'Analysis', help: 'An empty board, with the engine.' },
    exit: 'Exit',
    daily: (challenges: number) => `Today's ${challenges === 2 ? 'two' : 'three'}`,
    streak: (days: number) => `${days}-day streak`,
    newEachDay: 'New every day',
    best: (best: string) => `Best ${best}`,
    waiting: (progress: string) => `Continue · ${progress}`,
    demo: 'Demo · press anything for the menu',
    pressStart: 'PRESS START',
    start: 'Start',
    moreOptions: 'More options',
    continueHelp: 'Go on with the game that is waiting.',
    otherWaiting: (games: number) => `All ${games} waiting games`,
    otherWaitingHelp: 'More than one game is waiting. Choose one in My games.',
    newGame: 'New game',
    newGameHelp: 'Start a game with these options. The waiting one stays in My games.',
    howTo: 'How to play',
    goodbye: 'See you again!',
    goodbyeText: 'Everything is saved. You can close this window.',
    goodbyeUnsaved: 'Storage is not working, so make a backup before you close this window.',
    comeBack: 'Back to the arcade',
    badLink(problem: LinkProblem): string {
      if (problem.cause === 'value') {
        return `In that link, ${problem.name} cannot be ${quote(problem.value)}. It can be ${firstFew(problem.expected)}.`;
      }
      return problem.cause === 'page'
        ? `That link leads to ${quote(problem.name)}, which is not in this arcade. Choose from the menu.`
        : `That link has an unknown option, ${quote(problem.name)}. Remove it, or choose from the menu.`;
    },
  },
  {
    name: '오락실',
    otherName: 'ORAKSIL',
    aims: {
      tetris: '떨어지는 블록을 맞춰 쌓아요. 한 줄을 채우면 사라져요.',
      versus: '줄을 지워 상대에게 보내요. 먼저 꼭대기에 닿으면 져요.',
      omok: '번갈아 돌을 놓아요. 먼저 다섯 개를 이으면 이겨요.',
      chess: '번갈아 기물을 움직여요. 상대 킹을 가두면 이겨요.',
    },
    allRules: '규칙 모두 보기',
    learn: '배우기',
    learnTagline: '수업과 퍼즐',
    toReview: (due) => (due > 0 ? `복습할 문제 ${due}개` : '세 게임 모두'),
    online: '친구와 함께',
    study: { label: '분석', help: '빈 판에서 엔진과 함께 두어 봐요.' },
    exit: '게임 종료',
    daily: (challenges) => `오늘의 ${challenges === 2 ? '두' : '세'} 판`,
    streak: (days) => `${days}일 연속`,
    newEachDay: '매일 새로운 도전',
    best: (best) => `최고 ${best}`,
    waiting: (progress) => `이어하기 · ${progress}`,
    demo: '데모 · 아무 키나 누르세요',
    pressStart: '눌러서 시작',
    start: '시작',
    moreOptions: '다른 설정',
    continueHelp: '하던 게임을 이어서 해요.',
    otherWaiting: (games) => `하던 게임 ${games}개 보기`,
    otherWaitingHelp: '하던 게임이 여러 개예요. 내 게임에서 골라요.',
    newGame: '새 게임',
    newGameHelp: '고른 설정으로 게임을 시작해요. 하던 게임은 내 게임에 남아요.',
    howTo: '게임 방법',
    goodbye: '또 만나요!',
    goodbyeText: '모두 저장했어요. 이제 창을 닫아도 돼요.',
    goodbyeUnsaved: '지금은 저장이 되지 않아요. 창을 닫기 전에 백업해 주세요.',
    comeBack: '오락실로 돌아가기',
    badLink(problem: LinkProblem): string {
      if (problem.cause === 'value') {
        return `링크의 ${problem.name} 값이 잘못됐어요(${quote(problem.value)}). 쓸 수 있는 값: ${firstFew(problem.expected)}`;
      }
      return problem.cause === 'page'
        ? `오락실에 없는 곳으로 가는 링크예요(${quote(problem.name)}). 메뉴에서 골라 주세요.`
        : `링크에 모르는 옵션이 있어요(${quote(problem.name)}). 지우거나 메뉴에서 골라 주세요.`;
    },
  },
);
