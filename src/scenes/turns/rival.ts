import type { MatchSession } from '../../logic/match/session.ts';
import { type Animal, animalOf, isRatedGame, warnsOfThreats } from '../../logic/players/rivals.ts';
import type { Settings } from '../../logic/settings/settings.ts';
import type { GamePosition } from '../../logic/shared/position.ts';
import type { GameAdapter, Threats } from './game-adapter.ts';
import { rivalRemark } from './remarks.ts';

/** What the CPU adds to a match beside its moves. Both may be asked in every frame. */
export class Rival<P extends GamePosition> {
  constructor(
    private readonly adapter: Pick<GameAdapter<never, P>, 'threats' | 'moveEvents' | 'nameOfWin'>,
    private readonly game: string,
    private readonly session: MatchSession<P>,
    private readonly settings: Settings,
  ) {}

  get talks(): boolean {
    return this.animal !== undefined && this.settings.current.remarks;
  }

  get remark(): string | null {
    const { animal } = this;
    const { remarks, language } = this.settings.current;
    return animal && remarks ? rivalRemark(this.adapter, this.session.match, animal, language) : null;
  }

  /** What threatens whoever is to move: with a hint, and against the first rivals without one. */
  get threats(): Threats | null {
    const { match, hint, obstacle } = this.session;
    const { warnings, language } = this.settings.current;
    const isWarned = hint !== null || (warnings && warnsOfThreats(this.animal));
    return (isWarned && !obstacle && this.adapter.threats?.(match.position, match.position.turn, language)) || null;
  }

  private get animal(): Animal | undefined {
    const { game } = this;
    const [, seat] = this.session.match.seats;
    return seat.kind === 'engine' && seat.strength === undefined && isRatedGame(game)
      ? animalOf(game, seat.level)
      : undefined;
  }
}
