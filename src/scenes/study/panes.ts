import type { Strings } from '../../config/strings/index.ts';
import type { StudyWords } from '../../config/strings/study.ts';
import { COLOURS } from '../../config/theme.ts';
import { movesOf, nameIn, playerHeader } from '../../logic/record/tree.ts';
import { ellipsised } from '../../logic/shared/ellipsis.ts';
import type { Language } from '../../logic/shared/language.ts';
import { type Colour, type GamePosition, otherColour } from '../../logic/shared/position.ts';
import type { ScoredLine } from '../../logic/study/analysis.ts';
import { pathTo, type Study, type StudyNode } from '../../logic/study/study.ts';
import { drawCounts, drawGraph, drawOwl, type GraphConfig, type GraphPane } from '../coach/panel.ts';
import type { Message } from '../turns/status-line.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import type { Stage } from '../widgets/stage.ts';
import { type BoardReview, positionsAlong } from './board-review.ts';
import type { LiveEngine } from './engine.ts';
import { drawBar, drawEnginePane, type ShowEngine } from './engine-pane.ts';
import type { StudyPlaces } from './layout.ts';
import type { StudyGame } from './study-game.ts';
import { TreeList, type TreeListConfig } from './tree-list.ts';

/** Of an engine's line, as many as fit. */
const PLIES_SHOWN = 7;

export interface PanesConfig extends GraphConfig {
  readonly adapter: BoardReview;
  readonly study: Study;
  readonly rules: StudyGame;
  readonly engine: LiveEngine;
  readonly strings: Strings;
  readonly words: StudyWords;
  readonly language: Language;
  /** The colour at the bottom of the board. */
  readonly lower: Colour;
  readonly listScroll: TreeListConfig['scroll'];
  choose(node: StudyNode): void;
  playLine(moves: readonly string[]): void;
  toBoard(): void;
}

/** Everything of the analysis board but the board and the buttons. */
export class Panes {
  private readonly names: Stage;
  private readonly showBar: (chance: number | null) => void;
  private readonly showLines?: ShowEngine;
  private readonly list?: TreeList;
  private readonly graph?: GraphPane;
  private readonly speak?: ReturnType<typeof drawOwl>;
  private opening = '';

  constructor(
    layer: Layer,
    private readonly places: StudyPlaces,
    private readonly config: PanesConfig,
  ) {
    const { adapter, engine, lower, rules, strings, study, words } = config;
    this.names = layer.group();
    this.showBar = drawBar(layer, places.bar, playerHeader(rules.adapter.id, lower) === 'White');
    this.showLines =
      places.engine &&
      drawEnginePane(layer, places.engine, {
        words,
        isOn: engine.isOn,
        toggle: () => engine.toggle(),
        play: ({ moves }) => config.playLine(moves),
        inWords: (line) => this.lineInWords(line),
      });
    this.list =
      places.moves &&
      new TreeList(layer, places.moves, {
        study,
        scroll: config.listScroll,
        label: strings.turns.moves,
        nameOf: (node, isFirst) => nameOfNode(config, node, isFirst),
        gradeOf: (node) => {
          const grade = adapter.review.markAt(node.ply - 1);
          return grade && isOnLine(node, adapter.game.moves) ? grade : null;
        },
        result: () => this.result,
        choose: (node) => config.choose(node),
        confirm: () => config.toBoard(),
      });
    this.graph = places.graph && drawGraph(layer, places.graph, config);
    this.speak = places.words && drawOwl(layer, places.words);
  }

  showAnalysis(): void {
    const {
      config: { lower },
      names,
      places,
    } = this;
    this.graph?.showAnalysis();
    this.list?.show();
    names.clear();
    this.drawName(otherColour(lower), places.upper);
    this.drawName(lower, places.lower);
  }

  showMoment(): void {
    const { language, rules, study, words } = this.config;
    const positions = (count: number): GamePosition[] =>
      pathTo(study.current)
        .slice(0, count)
        .flatMap((node) => study.positionOf(node) ?? []);
    this.opening = rules.opening?.(positions, words) ?? rules.adapter.openingName?.(study.position, language) ?? '';
    this.graph?.showMoment();
    this.list?.show();
  }

  /** Says whether they are in view. */
  showWords(heading: Message, message: Message): boolean {
    this.speak?.(heading, message);
    return this.speak !== undefined;
  }

  /** `coachs` is the chance that the coach gave the side to move, which the bar shows until the engine has one. */
  showEngine(isHidden: boolean, coachs?: number): void {
    const {
      engine: { analysis, isOn },
      lower,
      study: { position },
      words,
    } = this.config;
    const { outcome, turn } = position;
    const status = !isOn
      ? words.engineOff
      : isHidden
        ? words.hidden
        : analysis
          ? words.depth(analysis.depth)
          : words.engine;
    const ended = outcome && (outcome.winner === null ? 50 : 100 * Number(outcome.winner === turn));
    const chance = ended ?? analysis?.lines[0]?.chance ?? coachs ?? null;
    this.showLines?.(status, this.opening, analysis?.lines ?? []);
    this.showBar(chance === null || turn === lower ? chance : 100 - chance);
  }

  private get result(): string | null {
    const { adapter, rules, strings, study } = this.config;
    const { game, outcome } = adapter;
    if (!outcome || movesOf(study.tree.mainLine).join() !== game.moves.join()) return null;
    const { colours } = rules.adapter.words(strings);
    return outcome.winner === null ? strings.common.draw : strings.turns.wins(colours[outcome.winner] ?? '');
  }

  private lineInWords({ moves }: ScoredLine): string {
    const { language, rules, study } = this.config;
    const positions = positionsAlong(study.position, moves.slice(0, PLIES_SHOWN));
    return positions
      .map((position, step) => rules.numberOf(position, step === 0) + rules.adapter.lastMove(position, language))
      .join(' ');
  }

  private drawName(colour: Colour, box: Box): void {
    const {
      config: { adapter, rules, strings, study, words },
      names,
    } = this;
    const header = playerHeader(rules.adapter.id, colour);
    const accuracy = adapter.accuracyOf(colour);
    const name =
      adapter.rivalOf(colour) ??
      ellipsised(nameIn(study.tree, header) ?? rules.adapter.words(strings).colours[colour] ?? '', 40);
    const rating = /^\d{1,4}$/.exec(study.tree.headers[`${header}Elo`] ?? '')?.[0];
    const style = { size: Math.min(18, box.height * 0.8), align: 'left', font: 'system' } as const;
    const [emblem, title, details, counts] = box.columns(
      [box.height - 4, names.measure(name, box.width * 0.36, style).width, 'fill', 126],
      8,
    );
    names.picture(rules.adapter.emblem(colour)[0], emblem.square, rules.adapter.emblem(colour)[1]);
    names.text(name, title, style);
    names.text(
      [rating, accuracy !== null && words.accuracy(Math.round(accuracy))].filter(Boolean).join(' · '),
      details,
      { size: 15, colour: COLOURS.quiet, align: 'left' },
    );
    if (adapter.review.finished) drawCounts(names, counts, adapter.review, adapter.mistakesOf(colour));
  }
}

/** A move that cannot be played is shown as its file wrote it. */
export function nameOfNode(
  { language, rules, study, words }: Pick<PanesConfig, 'language' | 'rules' | 'study' | 'words'>,
  node: StudyNode,
  isFirst: boolean,
): string {
  if (!node.parent) return words.start;
  const position = study.positionOf(node);
  return position
    ? rules.numberOf(position, isFirst) + rules.adapter.lastMove(position, language)
    : ellipsised(node.data.move, 12);
}

/** Whether these moves lead through it. */
function isOnLine(node: StudyNode, moves: readonly string[]): boolean {
  return pathTo(node).every(({ data }, index) => data.move === moves[index]);
}
