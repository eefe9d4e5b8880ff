import { TABLE_WORDS, TABLES } from '../score-tables.ts';
import { normalised } from './csv-cells.ts';

/** The columns of a score file, in the order that export writes them. */
export const COLUMNS = [
  'score',
  'time',
  'name',
  'game',
  'mode',
  'rules',
  'difficulty',
  'duration',
  'lines',
  'level',
  'id',
] as const;
export type Column = (typeof COLUMNS)[number];

export const NEEDED: readonly Column[] = ['score', 'name'];

const HEADERS: Record<Column, readonly string[]> = {
  score: ['scores', 'points', 'high score', '점수', '득점'],
  time: ['date', 'date time', 'timestamp', '시간', '시각', '날짜', '일시'],
  name: ['player', 'player name', 'nickname', '이름', '성명', '닉네임', '플레이어'],
  game: ['게임'],
  mode: ['모드'],
  rules: ['rule', '규칙', '룰'],
  difficulty: ['난이도'],
  duration: ['seconds', '플레이 시간', '소요 시간'],
  lines: ['줄', '줄 수', '지운 줄'],
  level: ['레벨', '단계'],
  id: [],
};

/** Other words for the difficulties. */
const DIFFICULTY_WORDS: Record<string, readonly string[]> = {
  normal: ['보통', '일반', '노멀', '기본'],
  easy: ['쉬움'],
  hard: ['어려움'],
};

const columns = lookup(HEADERS);
const TABLE_IDS = TABLES.flatMap(({ game, rules, mode }) => [game, rules, mode].map((id) => [id, []]));
const ids = lookup({ ...Object.fromEntries(TABLE_IDS), ...TABLE_WORDS, ...DIFFICULTY_WORDS });

/** A remark in brackets, as in `Duration (s)`, is passed over. */
export function columnNamed(header: string): Column | undefined {
  return columns.get(fold(header.replace(/\([^()]*\)$/, '')));
}

/** The id that a word stands for, if it is one of a game, rules, a mode or a difficulty. */
export function meaning(word: string): string {
  const known = ids.get(word);
  if (known) return known;
  const folded = fold(word).replace(/(mode|모드)$/, '');
  return ids.get(folded) ?? folded;
}

function lookup<Id extends string>(words: Record<Id, readonly string[]>): ReadonlyMap<string, Id> {
  const entries = Object.entries(words) as [Id, readonly string[]][];
  return new Map(entries.flatMap(([id, others]) => [id, ...others].map((word) => [fold(word), id])));
}

function fold(word: string): string {
  return normalised(word)
    .toLowerCase()
    .replace(/[\s._-]+/g, '');
}
