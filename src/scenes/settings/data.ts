import { PANELS } from '../../assets/panels.ts';
import { ALL_GAMES, GAMES } from '../../config/games.ts';
import { bytes, day, number, sentences } from '../../config/strings/format.ts';
import { COLOURS } from '../../config/theme.ts';
import { LAST_TIME } from '../../logic/storage/reminder.ts';
import { type Usage, usageOf } from '../../logic/storage/usage.ts';
import { pickAndOpen, refuse } from '../file-actions.ts';
import { backUp } from '../files/export.ts';
import { undoImport } from '../files/undo.ts';
import type { Screen } from '../screen.ts';
import { type Button, button, focusFrame } from '../widgets/button.ts';
import { ask, tell } from '../widgets/dialog.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';

/** Listed even while there are none of them. */
const USES: readonly Usage['of'][] = [...GAMES.map(({ id }) => id), 'scores', 'progress'];

/** Settings → Data: what can be done with everything that is stored, beside what that is and how safe it is. */
export function drawData(screen: Screen, layer: Layer, box: Box): void {
  const { upright } = layer.layout;
  const [commands, status] = upright ? box.rows([3 * 54, 'fill'], 10) : box.columns([300, 'fill'], 16);
  const entries = buttonsOf(screen);
  for (const [entry, cell] of upright
    ? commands.spread(entries, 2, 8)
    : commands.list(entries, 54, layer.layout.low ? 5 : 10))
    button(layer, cell, entry);
  drawStatus(screen, layer, status);
}

function buttonsOf(screen: Screen): Button[] {
  const { settings, scoreboard, notices, importer } = screen.services;
  const { data, settings: words } = screen.strings;
  const reset = (id: 'resetScores' | 'resetSettings', action: () => unknown): Button => ({
    id,
    ...words[id],
    confirm: () =>
      ask(screen, words[id].label, `${words[id].help} ${words.cannotUndo}`, words.yes, async () => {
        if ((await action()) === false) refuse(screen, data.notDeleted);
        else notices.show(screen.strings.settings.resetDone, 'good');
      }),
  });
  const offerUndo = async (): Promise<void> => {
    const receipt = await importer.receipt();
    if (!screen.isCurrent || screen.dialogOpen) return;
    if (receipt) ask(screen, data.undoImport.label, data.undoWarning(receipt), data.undo, () => undoImport(screen));
    else notices.show(data.nothingToUndo, 'good');
  };
  return [
    { id: 'backUp', ...data.backUp, confirm: () => backUp(screen) },
    { id: 'restore', ...data.restore, confirm: () => pickAndOpen(screen) },
    { id: 'undoImport', ...data.undoImport, confirm: offerUndo },
    reset('resetScores', () => scoreboard.reset()),
    reset('resetSettings', () => settings.reset()),
    { id: 'credits', ...words.credits, confirm: () => tell(screen, words.credits.label, [words.creditLines]) },
  ];
}

function drawStatus(screen: Screen, layer: Layer, box: Box): void {
  const { services, strings } = screen;
  const { common, data } = strings;
  const { records, persistence } = services;
  const lastBackup = records.get(LAST_TIME, 'backup');
  const safety = records.failing
    ? common.storage[records.failing]
    : data[persistence.granted ? 'persistent' : 'notPersistent'];
  const backup = lastBackup === undefined ? data.noBackup : data.lastBackup(day(lastBackup));
  const used = usageOf(services);
  const unused = USES.flatMap((of) => (used.some((each) => each.of === of) ? [] : { of, count: 0, size: 0 }));
  const rows = [...used, ...unused].map(({ of, count, size }) => [
    ALL_GAMES.find(({ id }) => id === of)?.text(strings).title ?? data.uses[of as keyof typeof data.uses],
    number(count),
    bytes(size),
  ]);
  const show = focusFrame(layer, box, PANELS.row);
  const [words, last, table] = box.inset(16, 8).rows([layer.layout.low ? 58 : 70, 26, 'fill'], 4);
  layer.text(safety, words, {
    size: 16,
    wrap: true,
    align: 'left',
    colour: records.failing ? COLOURS.wrong : COLOURS.text,
  });
  layer.text(backup, last, { size: 16, align: 'left', colour: COLOURS.focus });
  for (const [[name = '', count = '', size = ''], line] of table.list(rows, 30)) {
    const cells = line.columns(['fill', 90, 100]);
    const style = { size: Math.min(16, line.height - 3), colour: COLOURS.quiet };
    layer.text(name, cells[0], { ...style, align: 'left' });
    layer.text(count, cells[1], { ...style, align: 'right' });
    layer.text(size, cells[2], { ...style, align: 'right', colour: COLOURS.text });
  }
  layer.focus.add({
    id: 'usage',
    ...data.usage,
    value: sentences([safety, backup, ...rows.slice(0, used.length).map((row) => row.join(', '))]),
    box,
    show,
    confirm: () => screen.go('Games', { back: screen.here }),
  });
}
