import { PANELS } from '../../assets/panels.ts';
import { COLOURS } from '../../config/theme.ts';
import type { Press } from '../../platform/input/input.ts';
import type { PageState } from '../page-state.ts';
import type { Routes } from '../routes.ts';
import { Screen } from '../screen.ts';
import type { Services } from '../services.ts';
import { button, heading, helpLine } from '../widgets/button.ts';
import { cycle } from '../widgets/focus.ts';
import { type Hint, menuHints } from '../widgets/hints.ts';
import type { Layer } from '../widgets/layer.ts';
import type { Box } from '../widgets/layout.ts';
import { ControlsTable } from './controls.ts';
import { drawData } from './data.ts';
import { drawCards, GROUPS, type Group } from './groups.ts';
import { HandlingPane } from './handling.ts';

export class SettingsScene extends Screen {
  private readonly controlsTable = new ControlsTable(this);
  private readonly handling = new HandlingPane(this);
  private group: Group;

  constructor(
    services: Services,
    private readonly route: Routes['Settings'],
  ) {
    super(services);
    this.group = GROUPS.find((group) => group === route.group) ?? 'screen';
  }

  override get place(): Routes['Settings'] {
    return { group: this.group };
  }

  get spoken(): string {
    return this.strings.settings.title;
  }

  override create(): void {
    super.create();
    const { history, scoreboard, persistence } = this.services;
    this.redrawOn(history.changes, scoreboard.changes, persistence.changes);
    void persistence.look();
  }

  draw(layer: Layer): void {
    const { content, upright, low } = this.layout;
    const { common, settings } = this.strings;
    const hasHelpLine = this.group === 'controls' || this.group === 'data' || this.group === 'game';
    const room = content.inset(14, low ? 6 : 10).centre(940);
    const [title, tabs, body, above, bottom] = room.rows(
      [low ? 0 : 52, upright ? 96 : 44, 'fill', low || !hasHelpLine ? 0 : 44, 42],
      low ? 3 : 10,
    );
    const [help, way] = low ? bottom.columns(['fill', 160], 12) : [above, bottom.centre(200)];
    if (!low) heading(layer, title, settings.title);
    for (const [group, box] of tabs.grid(GROUPS, upright ? 4 : GROUPS.length, 8)) this.drawTab(layer, box, group);
    if (this.group === 'controls') this.controlsTable.draw(layer, body);
    else if (this.group === 'data') drawData(this, layer, body.inset(0, low ? 2 : 8));
    else if (this.group === 'game') this.handling.draw(layer, body.inset(0, low ? 2 : 6));
    else drawCards(this, layer, body.inset(0, low ? 2 : 6).centre(720), this.group);
    if (hasHelpLine) helpLine(layer, help);
    button(layer, way, { id: 'back', label: common.back, main: true, size: 18, confirm: () => this.back() });
  }

  override update(now: number): void {
    this.handling.update(now);
    super.update(now);
  }

  override receive(press: Press): void {
    if (this.handling.trying) this.handling.receive(press);
    else if (!this.handling.typeAmount(press)) super.receive(press);
  }

  override describe(): PageState {
    const [state, { touchButtons, state: game }] = [super.describe(), this.handling];
    const controls = [...state.controls, ...touchButtons.map((each) => this.describeControl(each))];
    return { ...state, controls, ...(game && { game }) };
  }

  hints(): Hint[] {
    if (this.handling.trying) return this.handling.hints();
    const { strings } = this;
    const groups: Hint = { actions: ['next'], label: strings.settings.nextGroup };
    return [...menuHints(strings, this.top.focus.current?.adjust !== undefined), groups];
  }

  press({ menu }: Press): boolean {
    if (menu !== 'next' && menu !== 'previous') return false;
    this.services.audio.play('focus');
    this.show(cycle(GROUPS, this.group, menu === 'next' ? 1 : -1));
    return true;
  }

  back(): void {
    this.visit(this.route.back ?? ['Menu', { focus: 'settings' }]);
  }

  private drawTab(layer: Layer, box: Box, group: Group): void {
    const open = group === this.group;
    const show = (): void => this.show(group);
    button(layer, box, {
      id: `group-${group}`,
      label: this.strings.settings.groups[group],
      area: 'groups',
      preferred: open,
      panel: open ? PANELS.button : PANELS.row,
      arrive: show,
      click: show,
      confirm: () => layer.focus.set(layer.focus.controls[GROUPS.length]?.id ?? 'back'),
    });
    if (open) layer.fill(box.inset(box.width / 3, 0).rows(['fill', 3, 5])[1], COLOURS.focus);
  }

  private show(group: Group): void {
    this.group = group;
    this.redraw();
    this.top.focus.set(`group-${group}`);
  }
}
