import * as v from 'valibot';
import type { Player } from '../match/seats.ts';
import { Emitter } from '../shared/emitter.ts';
import { type RecordKind, whole } from '../storage/record-kind.ts';
import type { RecordStore } from '../storage/record-store.ts';
import { keptName, nameSchema } from './scores/score.ts';

/** Always there, and the owner of whatever names no player. */
export const FIRST_PLAYER = 'main';

export const PICTURES = ['cat', 'penguin', 'panda', 'koala', 'monkey', 'pig', 'hamster', 'unicorn'] as const;

export const MOST_PLAYERS = 8;

const profileSchema = v.object({
  name: v.optional(nameSchema),
  picture: v.picklist(PICTURES),
  /** From 1. A player without a name is called by it. */
  number: whole(1),
  /** The record stays, since other players' games may name it. */
  removed: v.optional(v.boolean()),
});

type StoredProfile = v.InferOutput<typeof profileSchema>;

export type Profile = Readonly<StoredProfile & { id: string }>;

export const PROFILE: RecordKind<StoredProfile> = {
  name: 'player',
  schema: profileSchema,
  merge: (present, restored) => ({ ...restored, ...present, removed: present.removed && restored.removed }),
};

/** The name that release 0.1.0 offered for the next score. It is the first player's until they choose another. */
export const NAME: RecordKind<string> = { name: 'name', schema: nameSchema };

const playingSchema = v.object({ player: v.optional(v.string()), partner: v.optional(v.string()) });

type Playing = v.InferOutput<typeof playingSchema>;

/** Who played last, and who had the second seat. */
export const PLAYING: RecordKind<Playing> = { name: 'playing', schema: playingSchema };

/** The people who share this browser, and which of them is playing in this tab. */
export class Profiles {
  readonly changes = new Emitter();
  private playing?: Playing;

  constructor(
    private readonly records: RecordStore,
    private readonly newId: () => string,
  ) {
    this.playing = records.get(PLAYING, 'last');
    records.changesElsewhere.on((kind) => {
      if (kind === PLAYING) this.playing ??= records.get(PLAYING, 'last') ?? {};
      if (kind === PLAYING || kind === PROFILE) this.changes.emit();
    });
  }

  get all(): Profile[] {
    const ids = new Set([FIRST_PLAYER, ...this.records.all(PROFILE).map(({ id }) => id)]);
    const profiles = [...ids].map((id) => this.owner(id)).filter(({ removed }) => !removed);
    return profiles.sort((a, b) => a.number - b.number);
  }

  get current(): Profile {
    const profile = this.owner(this.playing?.player);
    return profile.removed ? this.owner() : profile;
  }

  /** Who takes the second seat in a game for two. With nobody, it is a guest. */
  get partner(): Profile | undefined {
    const profile = this.find(this.playing?.partner);
    return profile?.removed || profile?.id === this.current.id ? undefined : profile;
  }

  find(id: string | undefined): Profile | undefined {
    if (id === undefined) return undefined;
    const stored = this.records.get(PROFILE, id);
    if (id !== FIRST_PLAYER) return stored && { ...stored, id };
    return { picture: PICTURES[0], number: 1, ...stored, name: stored?.name ?? this.records.get(NAME, 'last'), id };
  }

  /** Of a first seat. A game from another browser may name a player who is not here. */
  ownerId(id = FIRST_PLAYER): string {
    return this.records.get(PROFILE, id) ? id : FIRST_PLAYER;
  }

  owner(id?: string): Profile {
    return this.find(this.ownerId(id)) as Profile;
  }

  /** Who sits in each seat of a game: nobody for the CPU or a guest. */
  inSeats([first, second]: readonly Player[]): [Profile, Profile | undefined] {
    return [this.owner(idIn(first)), this.find(idIn(second))];
  }

  /** The other player in a game between two profiles, to whoever is playing. */
  opponentIn({ player, partner }: Playing): Profile | undefined {
    return partner === this.current.id ? this.owner(player) : this.find(partner);
  }

  /** A new game's seats, with whoever is playing in them. */
  seat<Seats extends readonly Player[]>(seats: Seats): Seats {
    const { current, partner } = this;
    const players = [current.id === FIRST_PLAYER ? undefined : current.id, partner?.id];
    return seats.map((seat, index) =>
      seat.kind === 'person' && players[index] ? { player: players[index], ...seat } : seat,
    ) as unknown as Seats;
  }

  /** If the partner takes the first seat, the two change places. */
  switchTo(player: string): void {
    this.choose({ player, partner: player === this.partner?.id ? this.current.id : this.partner?.id });
  }

  choosePartner(partner: string | undefined): void {
    this.choose({ player: this.current.id, partner });
  }

  add(): Profile {
    const { all } = this;
    const picture = PICTURES.find((each) => all.every((other) => other.picture !== each)) ?? PICTURES[0];
    const id = this.newId();
    this.records.put(PROFILE, id, { picture, number: 1 + Math.max(...all.map(({ number }) => number)) });
    this.changes.emit();
    return this.owner(id);
  }

  edit(id: string, changes: Partial<Omit<StoredProfile, 'number'>>): void {
    const { id: known, ...profile } = { ...this.owner(id), ...changes };
    this.records.put(PROFILE, known, { ...profile, name: profile.name && keptName(profile.name) });
    this.changes.emit();
  }

  private choose(playing: Playing): void {
    this.playing = playing;
    this.records.put(PLAYING, 'last', playing);
    this.changes.emit();
  }
}

export function idIn(seat: Player | undefined): string | undefined {
  return seat?.kind === 'person' ? seat.player : undefined;
}

/** The id of a record that each player has their own of. The first player's is the plain one. */
export function ownId(player: string, id: string): string {
  return player === FIRST_PLAYER ? id : `player:${player}/${id}`;
}

export function playerOfId(id: string): string {
  return /^player:([^/]+)\//.exec(id)?.[1] ?? FIRST_PLAYER;
}
