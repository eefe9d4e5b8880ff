import type { Score } from '../../logic/players/scores/score.ts';
import { MAX_BACKUP_BYTES } from '../../logic/storage/backup.ts';
import type { ImportOutcome, ImportPlan, Receipt } from '../../logic/storage/importer.ts';
import { bilingual, row } from './bilingual.ts';
import { count, meritText, number } from './format.ts';

const MEGABYTES = MAX_BACKUP_BYTES / 2 ** 20;

type Counts = Record<'games' | 'scores' | 'others', number>;

const present = (parts: readonly (string | false)[]): string[] =>
  parts.filter((part) => part !== false && part !== '') as string[];

const listed = bilingual(
  ({ games, scores, others }: Counts) =>
    new Intl.ListFormat('en-GB').format(
      present([
        games > 0 && count(games, 'game'),
        scores > 0 && count(scores, 'score'),
        others > 0 && `${count(others, 'other record')} (such as solved puzzles)`,
      ]),
    ),
  ({ games, scores, others }) =>
    present([
      games > 0 && `게임 ${number(games)}개`,
      scores > 0 && `점수 ${number(scores)}개`,
      others > 0 && `푼 문제 등 그 밖의 기록 ${number(others)}개`,
    ]).join(', '),
);

const planned = ({ games, scores, others }: ImportPlan): Counts => ({
  games: games.length,
  scores: scores.added.length,
  others: others.length,
});

const received = ({ games, scores, others }: Receipt): Counts => ({
  games: games.length,
  scores: scores.length,
  others: others.length,
});

function correction(before: Score, after: Score): string {
  return [before, after].map((score) => `${score.name} ${meritText(score)}`).join(' → ');
}

export const data = bilingual(
  {
    backUp: row('Back up to a file', 'Saves every game, score, solved puzzle and setting in one file.'),
    backedUp: 'The backup is in your downloads.',
    partial:
      'The file is in your downloads, but some stored data could not be read and is not in it. Reload, and try again.',
    restore: row('Restore from a file', 'Adds what a backup holds. You can also drop the file on this window.'),
    undoImport: row('Undo the last import', 'Takes back what the last import or restore added.'),
    usage: row('Storage', 'What uses the space. Select it to delete games in My games.'),
    uses: { files: 'Opened files', scores: 'Scores', progress: 'Puzzle progress' },
    persistent: 'This browser has promised to keep your games and scores until you clear them.',
    notPersistent:
      'This browser may clear your games when space is short. Safari does after seven days without a visit. Installing the arcade, or a backup, keeps them safe.',
    noBackup: 'No backup has been made yet.',
    lastBackup: (day: string) => `Last backup: ${day}`,
    reminder: 'Keep your games safe: install or back up',
    reminderTitle: 'Keep your games safe',
    install: 'Install',
    howToInstall:
      'To install, choose Install or Add to Home Screen in the browser’s menu. An installed copy may start empty, so restore a backup there.',
    importScores: 'Import scores',
    restoreTitle: 'Restore a backup',
    badBackup: {
      notBackup: 'This is not an Oraksil backup. Choose a file made by “Back up to a file”.',
      damaged: 'This backup is damaged, so nothing was changed. Try another copy of it.',
      newer: 'This backup is from a newer Oraksil, so nothing was changed. Update, then try again.',
      tooLarge: `This backup is larger than ${MEGABYTES} MB. Export it in parts from My games, and restore those.`,
    },
    nothingNew: 'There is nothing new in this file.',
    willAdd: (plan: ImportPlan) =>
      present([
        listed.en(planned(plan)) && `${listed.en(planned(plan))} will be added.`,
        plan.overtaken.length > 0 &&
          `${count(plan.overtaken.length, 'waiting game')} will catch up with the file’s later copy.`,
        plan.scores.corrected.length > 0 && `${count(plan.scores.corrected.length, 'score')} will be corrected.`,
      ]).join(' '),
    known: (records: number): string => (records > 0 ? `${number(records)} already here.` : ''),
    unreadRows: (rows: number): string => (rows > 0 ? `${count(rows, 'row')} could not be read.` : ''),
    damagedRecords: (records: number): string =>
      records > 0 ? `${count(records, 'damaged record')} will be left out.` : '',
    correction,
    settingsDiffer: 'Its settings differ from yours. Replace yours with them?',
    otherOwner: (theirs: string, ours: string) =>
      `Take care: the games of ${theirs} will become those of ${ours}, since each is their browser’s first player.`,
    add: 'Yes, go ahead',
    withSettings: 'Yes, settings too',
    keepSettings: 'Keep my settings',
    badRows: 'Bad rows',
    done: 'Done',
    noRoom: 'Storage is full',
    outcome: (outcome: ImportOutcome) =>
      present([
        listed.en(outcome) && `Added ${listed.en(outcome)}.`,
        outcome.corrected > 0 && `${count(outcome.corrected, 'score')} corrected.`,
        outcome.settings && 'The settings were replaced.',
        outcome.failed > 0 &&
          `${count(outcome.failed, 'record')} could not be stored. Nothing of yours was removed. Make room in My games, then open the file again.`,
      ]),
    undo: 'Undo',
    undoWarning: (receipt: Receipt) =>
      present([
        listed.en(received(receipt)) && `${listed.en(received(receipt))} will be taken back.`,
        receipt.uncorrected.length > 0 && `${count(receipt.uncorrected.length, 'corrected score')} will be as before.`,
        'A game that you have played on since stays.',
      ]).join(' '),
    undone: 'The import has been undone.',
    notUndone: 'Storage is full, so not all of it could be undone. Make room in My games, then try again.',
    nothingToUndo: 'There is no import to undo.',
    notDeleted: 'Storage is too full to change the scoreboard. Delete a game in My games, then try again.',
  },
  {
    backUp: row('파일로 백업', '모든 게임과 점수, 푼 문제, 설정을 파일 하나에 담아요.'),
    backedUp: '백업 파일을 내려받았어요.',
    partial: '파일을 내려받았지만, 읽지 못한 데이터는 빠져 있어요. 새로 고침한 뒤 다시 해 보세요.',
    restore: row('파일에서 복원', '백업에 든 것을 더해요. 파일을 이 창에 끌어다 놓아도 돼요.'),
    undoImport: row('가져오기 되돌리기', '마지막으로 가져오거나 복원한 것을 되돌려요.'),
    usage: row('저장 공간', '무엇이 공간을 쓰는지 보여 줘요. 선택하면 내 게임에서 지울 수 있어요.'),
    uses: { files: '열어 본 파일', scores: '점수', progress: '퍼즐 진도' },
    persistent: '직접 지우기 전에는 브라우저가 게임과 점수를 지우지 않아요.',
    notPersistent:
      '공간이 모자라면 브라우저가 게임을 지울 수 있어요. Safari는 7일 동안 들르지 않으면 지워요. 앱으로 설치하거나 백업해 두면 안전해요.',
    noBackup: '아직 백업한 적이 없어요.',
    lastBackup: (day) => `마지막 백업: ${day}`,
    reminder: '설치하거나 백업해서 게임을 지켜 주세요',
    reminderTitle: '게임을 안전하게 지키기',
    install: '설치',
    howToInstall:
      '브라우저 메뉴에서 “설치”나 “홈 화면에 추가”를 고르면 설치돼요. 설치한 앱이 비어 있으면 백업을 복원해 주세요.',
    importScores: '점수 가져오기',
    restoreTitle: '백업 복원',
    badBackup: {
      notBackup: '오락실 백업 파일이 아니에요. “파일로 백업”으로 만든 파일을 골라 주세요.',
      damaged: '백업 파일이 손상되어 아무것도 바꾸지 않았어요. 다른 사본으로 다시 해 보세요.',
      newer: '더 새로운 버전의 백업이라 아무것도 바꾸지 않았어요. 업데이트한 뒤 다시 해 보세요.',
      tooLarge: `백업이 ${MEGABYTES}MB보다 커요. 내 게임에서 나누어 내보낸 뒤 하나씩 복원해 주세요.`,
    },
    nothingNew: '이 파일에는 새로 가져올 것이 없어요.',
    willAdd: (plan) =>
      present([
        listed.ko(planned(plan)) && `${listed.ko(planned(plan))}를 추가해요.`,
        plan.overtaken.length > 0 &&
          `하던 게임 ${number(plan.overtaken.length)}개는 파일에서 더 진행된 데까지 따라가요.`,
        plan.scores.corrected.length > 0 && `점수 ${number(plan.scores.corrected.length)}개를 고쳐요.`,
      ]).join(' '),
    known: (records) => (records > 0 ? `${number(records)}개는 이미 있어요.` : ''),
    unreadRows: (rows) => (rows > 0 ? `${number(rows)}줄은 읽지 못했어요.` : ''),
    damagedRecords: (records) => (records > 0 ? `손상된 기록 ${number(records)}개는 빼고 가져와요.` : ''),
    correction,
    settingsDiffer: '백업의 설정이 지금과 달라요. 설정도 바꿀까요?',
    otherOwner: (theirs, ours) =>
      `주의하세요. 둘 다 첫 번째 플레이어라서 ${theirs} 님의 기록이 ${ours} 님의 기록에 합쳐져요.`,
    add: '네, 가져올게요',
    withSettings: '네, 설정까지',
    keepSettings: '설정은 그대로',
    badRows: '읽지 못한 줄',
    done: '완료',
    noRoom: '저장 공간이 가득 찼어요',
    outcome: (outcome) =>
      present([
        listed.ko(outcome) && `${listed.ko(outcome)}를 추가했어요.`,
        outcome.corrected > 0 && `점수 ${number(outcome.corrected)}개를 고쳤어요.`,
        outcome.settings && '설정을 바꿨어요.',
        outcome.failed > 0 &&
          `기록 ${number(outcome.failed)}개는 저장하지 못했어요. 원래 있던 것은 그대로예요. 내 게임에서 공간을 만든 뒤 파일을 다시 열어 주세요.`,
      ]),
    undo: '되돌리기',
    undoWarning: (receipt) =>
      present([
        listed.ko(received(receipt)) && `${listed.ko(received(receipt))}를 되돌려요.`,
        receipt.uncorrected.length > 0 && `고친 점수 ${number(receipt.uncorrected.length)}개는 원래대로 돌아가요.`,
        '그 뒤에 이어서 한 게임은 남아요.',
      ]).join(' '),
    undone: '가져오기를 되돌렸어요.',
    notUndone: '저장 공간이 가득 차서 다 되돌리지 못했어요. 내 게임에서 공간을 만든 뒤 다시 해 보세요.',
    nothingToUndo: '되돌릴 가져오기가 없어요.',
    notDeleted: '저장 공간이 가득 차서 스코어보드를 바꾸지 못했어요. 내 게임에서 게임을 지운 뒤 다시 해 보세요.',
  },
);
