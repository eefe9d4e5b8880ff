import { NAME_LENGTH } from '../../logic/scores/score.ts';
import type { Merged } from '../../logic/scores/scoreboard.ts';
import { bilingual } from './bilingual.ts';
import { count, number } from './format.ts';

export const scores = bilingual(
  {
    title: 'Scoreboard',
    table: 'Table',
    all: 'All',
    page: 'Page',
    columns: { rank: 'Rank', name: 'Name', score: 'Score', difficulty: 'Difficulty', date: 'Date' },
    empty: 'No scores yet. The top row is waiting for you.',
    export: 'Export CSV',
    import: 'Import CSV',
    exported: (rows: number) => `Exported ${count(rows, 'score')}.`,
    imported: 'Scores imported',
    merged: ({ added, known, tooLow }: Merged, bad: number) =>
      [
        `${count(added, 'score')} added.`,
        known > 0 && `${number(known)} already here.`,
        tooLow > 0 && `${number(tooLow)} below the top 100.`,
        bad > 0 && `${count(bad, 'row')} could not be read.`,
      ]
        .filter(Boolean)
        .join(' '),
    line: (line: number, cause: string) => `Line ${line}: ${cause}`,
    unreadable: 'That file could not be read. Check that it is still there, and try again.',
    player: 'Player',
    enterName: 'Enter your name',
    nameRule: `Up to ${NAME_LENGTH} characters`,
    done: 'Done',
    erase: 'Erase',
    space: 'Space',
    letters: 'Letters',
    playAgain: 'Play again',
  },
  {
    title: '스코어보드',
    table: '종목',
    all: '전체',
    page: '페이지',
    columns: { rank: '순위', name: '이름', score: '점수', difficulty: '난이도', date: '날짜' },
    empty: '아직 기록이 없어요. 첫 번째 주인공이 되어 보세요.',
    export: 'CSV 내보내기',
    import: 'CSV 가져오기',
    exported: (rows) => `기록 ${number(rows)}개를 내보냈어요.`,
    imported: '점수 가져오기',
    merged: ({ added, known, tooLow }, bad) =>
      [
        `기록 ${number(added)}개를 추가했어요.`,
        known > 0 && `${number(known)}개는 이미 있어요.`,
        tooLow > 0 && `${number(tooLow)}개는 100위 밖이에요.`,
        bad > 0 && `${number(bad)}줄은 읽지 못했어요.`,
      ]
        .filter(Boolean)
        .join(' '),
    line: (line, cause) => `${line}번째 줄: ${cause}`,
    unreadable: '파일을 읽지 못했어요. 파일이 그대로 있는지 확인하고 다시 해 보세요.',
    player: '플레이어',
    enterName: '이름 남기기',
    nameRule: `${NAME_LENGTH}자까지`,
    done: '완료',
    erase: '지우기',
    space: '띄어쓰기',
    letters: '글자 바꾸기',
    playAgain: '다시 하기',
  },
);
