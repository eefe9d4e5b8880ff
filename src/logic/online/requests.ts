import * as v from 'valibot';
import { PICTURES, type Profile } from '../players/profiles.ts';
import { RATED_GAMES } from '../players/rivals.ts';
import { keptName, nameSchema } from '../players/scores/score.ts';
import { milliseconds, whole } from '../storage/record-kind.ts';

/** All that people can say to each other. Each page shows them in its own language. */
export const PHRASES = ['hello', 'goodLuck', 'niceOne', 'soClose', 'goodGame', 'oneMore'] as const;
export type Phrase = (typeof PHRASES)[number];

export const MOST_PEOPLE = 16;
export const MOST_BOARDS = 8;
/** A longer log is sent in several pieces. */
export const LONGEST_LOG_PIECE = 2000;

const text = (most: number): v.GenericSchema<string> => v.pipe(v.string(), v.maxLength(most));

export const identitySchema = v.object({
  name: v.optional(
    v.pipe(
      nameSchema,
      v.transform((name) => keptName(name) || undefined),
    ),
  ),
  picture: v.picklist(PICTURES),
  /** Tells apart those who share a device. */
  profile: v.optional(whole(1)),
});

/** How someone shows to the others. Without a name they are called by their number in the room. */
export type Identity = v.InferOutput<typeof identitySchema>;

/** As the room will have it. */
export function identityOf({ name, picture, number }: Profile): Identity {
  return v.parse(identitySchema, { name, picture, profile: number });
}

export const setupSchema = v.object({
  game: v.picklist(RATED_GAMES),
  /** As the game's link spells them. */
  options: v.record(text(20), text(120)),
  /** A board game that was cut short, to go on from. */
  from: v.optional(
    v.object({
      id: v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/)),
      moves: v.pipe(v.array(text(8)), v.maxLength(2000)),
      clocks: v.optional(v.tuple([milliseconds, milliseconds])),
    }),
  ),
});

export type Setup = v.InferOutput<typeof setupSchema>;

const actionSchema = v.variant('type', [
  v.object({ type: v.literal('move'), move: text(8) }),
  v.object({ type: v.literal('offer'), offer: v.picklist(['draw', 'takeBack']) }),
  v.object({ type: v.picklist(['swap', 'accept', 'decline', 'resign']) }),
]);

/** Everything that a page may ask of its room. None names a seat: that follows from who sent it. */
export const requestSchema = v.variant('type', [
  v.object({ type: v.literal('ready'), ready: v.boolean() }),
  /** To take a seat, or a place in the queue for one; or to give either up. */
  v.object({ type: v.literal('queue'), queued: v.boolean() }),
  v.object({ type: v.literal('say'), phrase: v.picklist(PHRASES) }),
  /** The device has passed from one of its players to another, or the same one has a new name or picture. */
  v.object({ type: v.literal('identity'), identity: identitySchema }),
  v.object({ type: v.literal('setup'), setup: setupSchema }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  v.object({ type: v.literal('remove'), person: whole() }),
  /** The win, from an opponent who has gone. */
  v.object({ type: v.literal('claim'), game: whole() }),
  v.object({
    type: v.literal('act'),
    game: whole(),
    /** How many commands the sender had seen. It is how a repeated request is known. */
    seen: whole(),
    action: actionSchema,
    /** How long the turn had lasted by the sender's own clock. */
    thought: milliseconds,
  }),
  v.object({
    type: v.literal('log'),
    game: whole(),
    /** Where in the board's log this piece begins. */
    from: whole(),
    text: text(LONGEST_LOG_PIECE),
    /** How far the board has come. */
    steps: whole(),
  }),
]);

export type Request = v.InferOutput<typeof requestSchema>;

export type RequestOf<Type extends Request['type']> = Extract<Request, { type: Type }>;
