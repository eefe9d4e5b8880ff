import type { Identity } from './requests.ts';
import type { Person } from './updates.ts';

/** Who is in a room: the host, those who are seated, and the queue for a seat. */
export class Lobby {
  /** In the order of the seats. The longest seated is first. */
  seated: number[] = [];
  queue: number[] = [];
  private readonly members = new Map<number, Person>();
  /** For each device, the wins of the profiles that have handed it over. */
  private readonly earlierWins = new Map<number, Map<Identity['profile'], number>>();
  private arrivals = 0;

  get people(): Person[] {
    return [...this.members.values()];
  }

  /** Whoever has been here longest. */
  get host(): number {
    return this.people[0]?.number ?? 0;
  }

  get seatedPeople(): Person[] {
    return this.seated.flatMap((number) => this.members.get(number) ?? []);
  }

  has(number: number): boolean {
    return this.members.has(number);
  }

  add(identity: Identity): number {
    const number = ++this.arrivals;
    this.members.set(number, { ...identity, number, wins: 0, streak: 0, ready: false, away: false });
    return number;
  }

  remove(number: number): void {
    this.members.delete(number);
    this.earlierWins.delete(number);
    this.stand(number);
  }

  change(number: number, changes: Partial<Person>): void {
    const person = this.members.get(number);
    if (person) this.members.set(number, { ...person, ...changes });
  }

  /** The device keeps its seat or its place in the queue, and each of its players keeps their own wins. */
  handOver(number: number, { name, picture, profile }: Identity): void {
    const before = this.members.get(number);
    const wins = this.earlierWins.get(number) ?? new Map();
    if (before?.wins) this.earlierWins.set(number, wins.set(before.profile, before.wins));
    const anew = profile !== before?.profile && { wins: wins.get(profile) ?? 0, streak: 0, ready: false };
    this.change(number, { name, picture, profile, ...anew });
  }

  enqueue(number: number): void {
    if (!this.seated.includes(number) && !this.queue.includes(number)) this.queue.push(number);
  }

  stand(number: number): void {
    this.seated = this.seated.filter((each) => each !== number);
    this.queue = this.queue.filter((each) => each !== number);
    this.change(number, { ready: false });
  }

  /** Seats the head of the queue. Whoever a smaller game has no seat for is next. */
  fill(seats: number): void {
    const all = [...this.seated, ...this.queue];
    [this.seated, this.queue] = [all.slice(0, seats), all.slice(seats)];
    for (const number of this.queue) this.change(number, { ready: false });
  }

  unready(): void {
    for (const number of this.seated) this.change(number, { ready: false });
  }

  /** The winner stays on, and after a draw the longest seated. As many others leave as it takes to seat the queue. */
  conclude(players: readonly number[], winner: number | undefined, seats: number): void {
    for (const { number, wins, streak } of this.people.filter(({ number }) => players.includes(number))) {
      if (number === winner) this.change(number, { wins: wins + 1, streak: streak + 1 });
      else if (winner !== undefined) this.change(number, { streak: 0 });
    }
    const others = this.seated.filter((number) => number !== (winner ?? this.seated[0]));
    const leaving = others.slice(0, Math.max(0, this.seated.length + this.queue.length - seats));
    for (const number of leaving) this.stand(number);
  }
}
