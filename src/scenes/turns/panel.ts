import type { Strings } from '../../config/strings/index.ts';
import { COLOURS } from '../../config/theme.ts';
import type { MatchSession } from '../../logic/match/session.ts';
import { slotsOf } from '../../logic/record/slots.ts';
import type { Language } from '../../logic/shared/language.ts';
import { memoize } from '../../logic/shared/memoize.ts';
import { type Colour, type GamePosition, otherColour } from '../../logic/shared/position.ts';
import { drawBubble } from '../widgets/bubble.ts';
import { type Button, button } from '../widgets/button.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import type { Aim } from './board-view.ts';
import type { GameAdapter } from './game-adapter.ts';
import { moveList } from './move-list.ts';
import { buttonRows, type Places } from './places.ts';
import { type Player, playerCard } from './player-card.ts';
import type { Message } from './status-line.ts';
import { drawAimButtons } from './turn-controls.ts';

export interface PanelConfig {
  readonly adapter: Pick<GameAdapter, 'emblem' | 'drawDetail' | 'lastMove' | 'moveNumber' | 'stoneNumber' | 'words'>;
  readonly session: Pick<MatchSession, 'match' | 'thinking' | 'clocks'>;
  readonly strings: Strings;
  readonly language: Language;
  readonly title: string;
  /** The colour whose card is on top. */
  readonly upper: Colour;
  readonly buttons: readonly Button[];
  /** Its buttons take the place of the others. */
  readonly aim?: Aim | null;
  readonly showsStatus?: boolean;
  playerOf(colour: Colour): Pick<Player, 'name' | 'face' | 'font' | 'rating'>;
  /** What the rival has to say. */
  remark(): string | null;
  subtitle(): string;
  message(): Message;
  shownPosition(): GamePosition;
  lookAt(moves: number): void;
}

/** Everything beside the board. Gives what updates it. */
export function drawPanel(layer: Layer, places: Places, config: PanelConfig): () => void {
  const { adapter, aim, strings, title, buttons, upper } = config;
  const { compact } = layer.layout;
  const heading = layer.text(title, places.title, { font: 'title', size: compact ? 24 : 36, align: 'left' });
  const subtitle = layer.text('', places.subtitle, { size: 16, colour: COLOURS.quiet, align: 'right' });
  const moves = aim ? places.movesWhileAiming : places.moves;
  const parts = [
    ...drawCards(layer, places.players.grid([upper, otherColour(upper)], 1, compact ? 4 : 8), config),
    ...(moves ? [drawMoves(layer, moves, config)] : []),
    drawRemark(layer, places, config),
  ];
  const message = layer.text('', places.message, { size: 17, wrap: true });
  const columns = Math.ceil(buttons.length / buttonRows(places));
  if (aim)
    drawAimButtons(layer, places.aim, aim, { place: adapter.words(strings).confirm, cancel: strings.common.cancel });
  else
    for (const [each, box] of places.buttons.spread(buttons, columns, compact ? 6 : 12))
      button(layer, box, { ...each, area: 'buttons' });

  return () => {
    const { text, colour } = config.message();
    const isCovered = compact && config.remark() !== null;
    heading.show(isCovered ? '' : title);
    subtitle.show(isCovered ? '' : config.subtitle());
    message.show(text, colour);
    for (const sync of parts) sync();
  };
}

function drawRemark(layer: Layer, places: Places, { remark }: PanelConfig): () => void {
  const bubble = layer.group();
  let shown: string | null = null;
  return () => {
    if (remark() === shown) return;
    shown = remark();
    bubble.clear();
    if (shown) drawBubble(bubble, places.remark, shown);
  };
}

export type CardsConfig = Pick<
  PanelConfig,
  'adapter' | 'session' | 'strings' | 'playerOf' | 'shownPosition' | 'showsStatus'
>;

/** A player's card in each box. Gives what updates them. */
export function drawCards(
  layer: Layer,
  boxes: readonly (readonly [Colour, Box])[],
  config: CardsConfig,
): (() => void)[] {
  const { adapter, session, strings, shownPosition } = config;
  const { match } = session;
  const turnOf = (colour: Colour): string | null => {
    if (match.result || match.colourOf(match.seatToMove) !== colour) return null;
    return session.thinking ? strings.turns.thinking : strings.turns.toMove;
  };
  return boxes.map(([colour, box]) =>
    playerCard(layer, box, {
      ...config.playerOf(colour),
      emblem: adapter.emblem(colour),
      turn: () => turnOf(colour),
      millisecondsLeft: () => match.timeControl && session.clocks[match.seatOf(colour)],
      detail: adapter.drawDetail && {
        of: shownPosition,
        draw: (stage, room) => adapter.drawDetail?.(stage, room, shownPosition(), colour, strings, config.showsStatus),
      },
    }),
  );
}

function drawMoves(layer: Layer, box: Box, config: PanelConfig): () => void {
  const { adapter, session, strings } = config;
  const { match } = session;
  const start = match.positions[0] as GamePosition;
  // The list asks every frame, and writing a chess move takes a search for its rivals.
  const nameOf = memoize((position: GamePosition) => adapter.lastMove(position, config.language));
  const slotsIn = memoize(({ moves }: GamePosition) => slotsOf(moves.slice(start.moves.length), start.turn));
  return moveList(layer, box, {
    label: strings.turns.moves,
    startLabel: strings.turns.start,
    firstNumber: adapter.moveNumber?.(start),
    numberOf: (move) => adapter.stoneNumber?.(match.positions[move + 1] as GamePosition) ?? null,
    slots: () => slotsIn(match.position),
    name: (move) => nameOf(match.positions[move + 1] as GamePosition),
    shown: () => match.positions.indexOf(config.shownPosition()),
    show: config.lookAt,
  });
}
