import type { RowProblem } from '../../logic/players/scores/csv.ts';
import { LONGEST_VALUE } from '../../logic/players/scores/csv-cells.ts';
import { NAME_LENGTH } from '../../logic/players/scores/score.ts';
import { type BinaryKind, type FileRefusal, MAX_FILE_BYTES } from '../../logic/shared/files.ts';
import { bilingual } from './bilingual.ts';
import { number, quote } from './format.ts';

const MEGABYTES = MAX_FILE_BYTES / 2 ** 20;

const notText = bilingual<Record<BinaryKind, string>>(
  {
    workbook: 'This looks like a workbook or a zip file. Save the sheet as CSV, or unzip the file, and open that.',
    picture: 'This is a picture. Choose a text file, such as a CSV.',
    pdf: 'This is a PDF. Choose a text file, such as a CSV.',
    zstandard:
      'This is a packed .zst file. Unpack it with “zstd -d”, or with 7-Zip or PeaZip, and open the file that comes out.',
    archive: 'This is a packed file. Unpack it, and open the file that comes out.',
    binary: 'This is not a text file, or it is damaged. Choose a text file, such as a CSV.',
  },
  {
    workbook: '엑셀 문서나 압축 파일 같아요. CSV로 저장하거나 압축을 푼 뒤에 열어 주세요.',
    picture: '그림 파일이에요. CSV 같은 텍스트 파일을 골라 주세요.',
    pdf: 'PDF 파일이에요. CSV 같은 텍스트 파일을 골라 주세요.',
    zstandard: '.zst 압축 파일이에요. “zstd -d” 명령이나 7-Zip, PeaZip으로 압축을 푼 뒤에 열어 주세요.',
    archive: '압축 파일이에요. 압축을 푼 뒤에 열어 주세요.',
    binary: '텍스트 파일이 아니거나 손상된 파일이에요. CSV 같은 텍스트 파일을 골라 주세요.',
  },
);

const KOREAN_COLUMNS = { score: '점수', lines: '줄 수', level: '레벨' };

export const files = bilingual(
  {
    refusal(refusal: FileRefusal): string {
      switch (refusal.cause) {
        case 'tooLarge':
          return `This file is larger than ${MEGABYTES} MB. Choose a smaller one.`;
        case 'tooManyRows':
          return `This file has more than ${number(refusal.most)} scores. Split it, and import each part.`;
        case 'empty':
          return 'This file is empty. Choose another one.';
        case 'notText':
          return notText.en[refusal.looksLike];
        case 'wrongKind':
          return 'The arcade cannot open this kind of file. It opens games, puzzles, scores and backups.';
        case 'noHeader':
          return 'It is not clear which column of this table holds the score. Add a first row that names them, such as name,level,score.';
        case 'missingColumn':
          return `This table has no “${refusal.column}” column. Add one, or rename the column that holds it.`;
        case 'repeatedColumn':
          return `This table has more than one “${refusal.column}” column. Keep one, and rename or remove the rest.`;
      }
    },
    busy: 'Another file is being read. Wait for it, then open this one.',
    unlisted: (more: number) => `Not listed: ${number(more)} more. Mend these first.`,
    rowProblem(problem: RowProblem): string {
      const value = quote(problem.value);
      switch (problem.cause) {
        case 'badNumber':
          return `The ${problem.column} cell ${problem.value ? `holds ${value}` : 'is empty'}. Write a whole number, 0 or more, in digits only.`;
        case 'noName':
          return 'The name is missing. Write who played.';
        case 'total':
          return `${value} looks like a row of totals, so it is not ranked. If it is a player’s name, give the row a date.`;
        case 'longName':
          return `The name ${value} is too long. Shorten it to ${NAME_LENGTH} characters.`;
        case 'badTime':
          return `${value} cannot be read as a date. Write it like 2026-03-14 09:30, or leave it empty.`;
        case 'ambiguousTime':
          return `${value} could mean more than one day. Write the full year first, like 2026-03-14.`;
        case 'unknownTable':
          return `There is no scoreboard for ${value}. Check the game, rules and mode.`;
        case 'badDifficulty':
          return `${value} is not a difficulty. Write easy, normal or hard.`;
        case 'badDuration':
          return `${value} cannot be read as a duration. Write it in seconds, like 95.5.`;
        case 'extraCell':
          return `${value} is beyond the last column. Remove it, or put quotes around a value that has a comma.`;
        case 'longCell':
          return `The cell ${value} has more than ${LONGEST_VALUE} characters. Leave only its value in it.`;
      }
    },
  },
  {
    refusal(refusal: FileRefusal): string {
      switch (refusal.cause) {
        case 'tooLarge':
          return `파일이 ${MEGABYTES}MB보다 커요. 더 작은 파일을 골라 주세요.`;
        case 'tooManyRows':
          return `점수가 ${number(refusal.most)}개보다 많아요. 파일을 나누어 가져와 주세요.`;
        case 'empty':
          return '빈 파일이에요. 다른 파일을 골라 주세요.';
        case 'notText':
          return notText.ko[refusal.looksLike];
        case 'wrongKind':
          return '오락실에서 열 수 없는 종류의 파일이에요. 기보, 퍼즐, 점수, 백업 파일을 열 수 있어요.';
        case 'noHeader':
          return '이 표에서 어느 열이 점수인지 알 수 없어요. 첫 줄에 “이름,레벨,점수”처럼 열 이름을 적어 주세요.';
        case 'missingColumn':
          return `표에 “${refusal.column}” 열이 없어요. 열을 추가하거나 열 제목을 고쳐 주세요.`;
        case 'repeatedColumn':
          return `표에 “${refusal.column}” 열이 여러 개 있어요. 하나만 남겨 주세요.`;
      }
    },
    busy: '다른 파일을 읽는 중이에요. 끝난 뒤에 열어 주세요.',
    unlisted: (more) => `문제가 ${number(more)}개 더 있어요. 위의 것부터 고쳐 주세요.`,
    rowProblem(problem: RowProblem): string {
      const value = quote(problem.value);
      switch (problem.cause) {
        case 'badNumber':
          return `${KOREAN_COLUMNS[problem.column]} 칸${problem.value ? `을 읽을 수 없어요(${value})` : '이 비어 있어요'}. 0 이상의 정수를 숫자로만 적어 주세요.`;
        case 'noName':
          return '이름이 없어요. 누구의 기록인지 적어 주세요.';
        case 'total':
          return `합계 줄로 보여서 순위에 넣지 않았어요(${value}). 사람 이름이라면 날짜를 함께 적어 주세요.`;
        case 'longName':
          return `이름이 너무 길어요(${value}). ${NAME_LENGTH}자 이내로 줄여 주세요.`;
        case 'badTime':
          return `날짜를 읽을 수 없어요(${value}). 2026-03-14 09:30처럼 적거나 비워 주세요.`;
        case 'ambiguousTime':
          return `날짜의 연월일 순서를 알 수 없어요(${value}). 2026-03-14처럼 네 자리 연도부터 적어 주세요.`;
        case 'unknownTable':
          return `해당하는 스코어보드가 없어요(${value}). 게임, 규칙, 모드를 확인해 주세요.`;
        case 'badDifficulty':
          return `난이도를 읽을 수 없어요(${value}). 쉬움, 보통, 어려움 중 하나로 적어 주세요.`;
        case 'badDuration':
          return `플레이 시간을 읽을 수 없어요(${value}). 95.5처럼 초 단위로 적어 주세요.`;
        case 'extraCell':
          return `마지막 열 뒤에 값이 더 있어요(${value}). 지우거나, 쉼표가 든 값을 큰따옴표로 감싸 주세요.`;
        case 'longCell':
          return `${LONGEST_VALUE}자가 넘는 칸이 있어요(${value}). 필요한 값만 남겨 주세요.`;
      }
    },
  },
);
