import { TETRIS, withDefaults } from '../../config/games.ts';
import { number } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { SavedGames } from '../../logic/shared/saved-games.ts';
import { SAVED_TETRIS, type SavedTetris, soloOptions } from '../../logic/tetris/saved.ts';
import { SoloGame } from '../../logic/tetris/solo.ts';
import { newSeed } from '../../platform/entropy.ts';
import type { Seat } from '../../platform/input/meaning.ts';
import type { Cabinet } from '../cabinet.ts';
import type { Launch } from '../index.ts';
import { rank } from '../scoreboard/ranking.ts';
import type { Hint } from '../widgets/hint-bar.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box, Layout, Needs } from '../widgets/layout.ts';
import { soloHints } from './hints.ts';
import { type Arena, PlayScreen } from './play-screen.ts';
import { Playfield } from './playfield.ts';
import { resultDialog } from './result.ts';
import { captioned, captionOf, clockFigure, figuresOf, figuresPanel, nextPanel, type Sync } from './side-panels.ts';
import { belowArena, besideArena, type TouchButton } from './touch-buttons.ts';

export class TetrisScene extends PlayScreen<SavedTetris, SoloGame> {
  override seats: readonly Seat[] = [{ layout: 'solo' }];
  protected override readonly needs: Needs = { width: 1024, thumbs: true };

  constructor(cabinet: Cabinet, launch: Launch) {
    const { archive, settings } = cabinet;
    const game = launch.saved
      ? SoloGame.load(launch.saved.data as SavedTetris)
      : new SoloGame(soloOptions(withDefaults(TETRIS, launch.choices, settings.current), newSeed()));
    game.players[0].setHandling(settings.handling);
    super(cabinet, launch, game, new SavedGames(archive, SAVED_TETRIS));
  }

  override create(): void {
    super.create();
    const { simulation } = this.contest;
    const speak = (): void =>
      this.cabinet.announcer.say(this.strings.tetris.spoken(simulation.piece?.kind ?? '', simulation.tally.score));
    this.own(simulation.events.on((event) => event.type === 'appear' && speak()));
  }

  hints(): Hint[] {
    return soloHints(this.strings);
  }

  protected drawArena(layer: Layer): Arena {
    const { look, strings } = this;
    const { simulation, options, table } = this.contest;
    const { tetris } = strings;
    const figures = [...figuresOf(simulation, strings), clockFigure(simulation, strings)];
    const places = PLACES[this.layout.shape](this.layout, figures.length);
    const caption = options.practice
      ? `${captionOf(options, strings)} · ${tetris.practice}`
      : captionOf(options, strings);
    layer.text(caption, places.caption, { size: 16, colour: COLOURS.quiet });
    const best = this.cabinet.scoreboard.best(table, options.difficulty);
    const beaten = (): number => (options.practice ? best : Math.max(best, simulation.tally.score));
    return {
      syncs: [
        bigNumber(layer, places.score, tetris.score, COLOURS.text, () => simulation.tally.score),
        bigNumber(layer, places.best, tetris.best, COLOURS.focus, beaten),
        nextPanel(layer, places.next, simulation, look),
        figuresPanel(layer, places.figures, figures),
      ],
      fields: [new Playfield(layer, places.board, simulation, look)],
      touchButtons: places.touch,
    };
  }

  protected showResult(): void {
    this.cabinet.audio.play(this.contest.simulation.ending === 'time' ? 'timeUp' : 'gameOver');
    const ranking = rank(this, (name, now) => this.contest.score(name, now));
    this.open(resultDialog(this, this.contest, ranking, () => this.restart()));
  }

  protected relaunch(launch: Launch): void {
    this.go('Tetris', launch);
  }
}

function bigNumber(layer: Layer, box: Box, caption: string, colour: string, value: () => number): Sync {
  const label = layer.text('', captioned(layer, box, caption), {
    font: 'title',
    size: box.height / 3,
    colour,
    align: 'right',
  });
  return () => label.show(number(value()));
}

type Places = Record<'caption' | 'board' | 'score' | 'best' | 'next' | 'figures', Box> & {
  touch: TouchButton[];
};

const PLACES = { wide: placeWide, upright: placeUpright, low: placeLow };

function placeWide(layout: Layout, figureCount: number): Places {
  const [caption, main] = layout.content.inset(0, 12).centre(740).rows([34, 612], 4);
  const [left, board, right] = main.columns([200, 312, 200], 14);
  const [score, best, figures] = left.rows([108, 90, 20 + 52 * figureCount], 12);
  const next = right.rows([300, 'fill'])[0].columns([156, 'fill'])[0];
  return { caption, board, score, best, figures, next, touch: besideArena(layout, main) };
}

function placeLow(layout: Layout): Places {
  const [caption, row] = layout.content.inset(0, 4).rows([22, 'fill']);
  const main = row.centre(Math.min(row.height / 2, 240) + 236);
  const [left, board, right] = main.columns([124, 'fill', 100], 6);
  const [score, best, figures] = left.rows([72, 72, 'fill'], 6);
  return { caption, board, score, best, figures, next: right.rows([220, 'fill'])[0], touch: besideArena(layout, main) };
}

function placeUpright({ content }: Layout, figureCount: number): Places {
  const [top, caption, main, bottom] = content.inset(10).rows([72, 22, 'fill', 150], 6);
  const [score, best, pause] = top.columns(['fill', 'fill', 64], 8);
  const [board, side] = main.columns(['fill', 116], 8);
  const [next, , figures] = side.centre(side.width, 2 * board.width).rows([220, 'fill', 14 + 54 * figureCount], 4);
  return { caption, board, score, best, next, figures, touch: belowArena(bottom, pause) };
}
