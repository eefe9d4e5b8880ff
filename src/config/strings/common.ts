import { bilingual } from './bilingual.ts';
import { number } from './format.ts';

export const common = bilingual(
  {
    move: 'Move',
    select: 'Select',
    change: 'Change',
    back: 'Back',
    close: 'Close',
    cancel: 'Cancel',
    more: 'More',
    on: 'On',
    off: 'Off',
    menu: 'Menu',
    tap: 'Tap to choose',
    points: (score: number) => `${number(score)} points`,
    difficulties: { easy: 'Easy', normal: 'Normal', hard: 'Hard' },
    pressKeyForSound: 'Press a key for sound. This browser does not start it for a gamepad.',
    loadFailed: 'That screen could not be loaded. Check the connection, then reload the page.',
    storage: {
      blocked:
        'This browser is blocking storage, so nothing is kept after you leave. You can still play, and export your scores.',
      full: 'Storage is full, so new scores and games are not being kept. Stored scores are safe. Export your scores before you leave.',
      damaged: 'Some stored data was damaged and has been set aside. Everything else has loaded.',
      newer: 'Some stored data is from a newer Oraksil. It is untouched, and will open there.',
    },
  },
  {
    move: '이동',
    select: '선택',
    change: '바꾸기',
    back: '뒤로',
    close: '닫기',
    cancel: '취소',
    more: '다음',
    on: '켬',
    off: '끔',
    menu: '메뉴',
    tap: '눌러서 선택',
    points: (score) => `${number(score)}점`,
    difficulties: { easy: '쉬움', normal: '보통', hard: '어려움' },
    pressKeyForSound: '소리를 켜려면 키보드를 한 번 눌러 주세요. 이 브라우저는 게임패드로 소리를 켤 수 없어요.',
    loadFailed: '화면을 불러오지 못했어요. 연결을 확인하고 새로 고침해 주세요.',
    storage: {
      blocked: '브라우저가 저장을 막고 있어서 창을 닫으면 기록이 사라져요. 게임과 점수 내보내기는 그대로 할 수 있어요.',
      full: '저장 공간이 가득 차서 새 점수와 게임이 저장되지 않아요. 저장된 점수는 안전해요. 나가기 전에 점수를 내보내 주세요.',
      damaged: '손상된 데이터가 있어서 따로 보관해 두었어요. 나머지는 모두 불러왔어요.',
      newer: '더 새로운 버전의 오락실에서 저장한 데이터가 있어요. 그 버전에서 열 수 있게 그대로 두었어요.',
    },
  },
);
