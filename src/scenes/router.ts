import type Phaser from 'phaser';
import { ALL_GAMES, LINKS, linkedChoices } from '../config/games.ts';
import { STRINGS } from '../config/strings/index.ts';
import { parseLink } from '../logic/shared/links.ts';
import type { Cabinet } from './cabinet.ts';
import { type Routes, SCENES, type SceneName } from './index.ts';
import type { Screen } from './screen.ts';

const LEAVING_ALPHA = 0.6;

/** Goes from screen to screen. Each visit gets a new scene object, so nothing is left over from the last. */
export class Router {
  current: Screen | null = null;
  private trips = 0;

  constructor(
    private readonly game: Phaser.Game,
    private readonly cabinet: () => Cabinet,
  ) {}

  async go<Name extends SceneName>(name: Name, route: Routes[Name]): Promise<void> {
    const cabinet = this.cabinet();
    const trip = ++this.trips;
    this.current?.setListening(false);
    // The press shows in the next frame, however long the scene's code takes to come.
    this.current?.top.root.setAlpha(LEAVING_ALPHA);
    const Scene = await SCENES[name]().catch(() => null);
    if (trip !== this.trips) return;
    if (!Scene) {
      cabinet.notices.show(STRINGS[cabinet.settings.current.language].common.loadFailed);
      this.current?.top.root.setAlpha(1);
      this.current?.setListening(true);
      return;
    }
    const next = new Scene(cabinet, route);
    if (next.badLink) {
      next.release();
      cabinet.notices.show(next.badLink);
      return this.go('Menu', {});
    }
    if (this.current) this.game.scene.remove(this.current.scene.key);
    this.current = next;
    // Phaser takes the key of a ready-made scene from the scene, whatever `add` is told.
    this.current.sys.settings.key = name;
    this.game.scene.add(name, this.current, true);
    this.current.setListening(true);
  }

  /** Opens what a link names. A bad link leads to the menu, with the reason. */
  follow(hash: string): Promise<void> {
    const { notices, settings } = this.cabinet();
    const link = parseLink(hash, LINKS);
    const { page, parameters = {} } = (link.ok && link.value) || {};
    const game = ALL_GAMES.find(({ id }) => id === page);
    const choices = game && linkedChoices(game, parameters);
    for (const read of [link, choices])
      if (read && !read.ok) notices.show(STRINGS[settings.current.language].menu.badLink(read.error));
    if (game && choices?.ok) return this.go(game.scene, { choices: choices.value, linked: true });
    if (page === 'settings') return this.go('Settings', {});
    return this.go(page === 'scoreboard' ? 'Scoreboard' : 'Menu', {});
  }
}
