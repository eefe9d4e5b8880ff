import type { OmokPosition } from '../../logic/omok/position.ts';
import {
  linkParameters,
  makeMoveList,
  makePsq,
  type OmokGame,
  type OmokRecordProblem,
  readLinkedMoves,
} from '../../logic/omok/record.ts';
import type { BoardRecord } from '../../logic/players/game-record.ts';
import type { Copy } from '../../logic/players/history.ts';
import type { FileKind } from '../../logic/record/file-kind.ts';
import { treeOf } from '../../logic/record/tree.ts';
import { linkTo } from '../../platform/address.ts';
import { openOmok } from '../files/open-omok.ts';
import type { Routes } from '../routes.ts';
import type { Services } from '../services.ts';
import { BoardScreen } from '../turns/board-screen.ts';
import type { Records } from '../turns/dialogs.ts';
import type { Button } from '../widgets/button.ts';
import { OMOK_ADAPTER } from './adapter.ts';
import type { OmokBoard } from './board.ts';
import { rememberNumbers, showsNumbers } from './numbers.ts';
import { writtenOmok } from './written.ts';

export class OmokScene extends BoardScreen<'omok', OmokPosition, OmokBoard> {
  private readonly linkProblem: OmokRecordProblem | null;

  constructor(services: Services, launch: Routes['Omok'], copy?: Copy<BoardRecord<'omok'>>) {
    const { options } = launch;
    const linked = options?.moves ? readLinkedMoves(options.moves, { ...options, rule: options.rules }) : null;
    const view = showsNumbers(services) ? { numbered: true } : {};
    const setUp = linked?.ok ? treeOf(linked.value.position.moves) : undefined;
    super(OMOK_ADAPTER, services, { view, ...launch }, copy, setUp);
    this.linkProblem = linked && !linked.ok ? linked.error : null;
  }

  override get badLink(): string | null {
    return this.linkProblem && this.strings.omokRules.recordProblem(this.linkProblem);
  }

  override takeFile(kind: FileKind, text: string, name: string): boolean {
    if (kind === 'omok') openOmok(this, text, name, this.match.position.variant);
    return kind === 'omok';
  }

  protected override menuButtons(): Button[] {
    const { services, view } = this;
    const confirm = (): void => {
      view.numbers = !view.numbers;
      rememberNumbers(services, view.numbers);
      this.toggle('numbered');
    };
    const { size, rule, turns } = this.host.shownPosition;
    return [
      ...this.drawOfferButtons(),
      { id: 'numbers', label: this.strings.omok[view.numbers ? 'hideNumbers' : 'showNumbers'], confirm },
      ...this.editorButtons({ size, rules: rule, moves: makeMoveList(turns) }),
    ];
  }

  protected override records(): Records {
    const { omok, turns } = this.strings;
    const { position } = this.match;
    const moves = makeMoveList(position.turns);
    const game = (): OmokGame => writtenOmok(this.recorder.record as BoardRecord<'omok'>, this);
    return {
      copies: [
        { id: 'copyMoves', label: omok.copyMoves, text: () => moves },
        { id: 'copyLink', label: turns.copyLink, text: () => linkTo('omok', linkParameters(position)) },
      ],
      files: [
        { id: 'save', extension: '.psq', text: () => makePsq(game()) },
        {
          id: 'saveSgf',
          extension: '.sgf',
          text: async () => (await this.loadCode(() => import('../../logic/omok/file.ts')))?.makeSgf(game()),
        },
      ],
    };
  }
}
