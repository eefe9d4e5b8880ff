import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const ID = '\0phaser';

/** What `Phaser.…` holds at run time, and its file in Phaser's `src`. Types need no entry. */
const NAMED = {
  Core: { Events: 'core/events/index' },
  Game: 'core/Game',
  GameObjects: { Events: 'gameobjects/events/index', Image: 'gameobjects/image/Image' },
  Input: { Events: 'input/events/index' },
  Scene: 'scene/Scene',
  Scenes: { Events: 'scene/events/index' },
};

/** These add themselves to every scene: `scene.tweens`, `scene.add.image` and so on. */
const SELF_REGISTERING = [
  'cameras/2d/CameraManager',
  'events/EventEmitter',
  'gameobjects/DisplayList',
  'gameobjects/UpdateList',
  'gameobjects/blitter/BlitterFactory',
  'gameobjects/container/ContainerFactory',
  'gameobjects/graphics/GraphicsFactory',
  'gameobjects/image/ImageFactory',
  'gameobjects/particles/ParticleEmitterFactory',
  'gameobjects/shape/rectangle/RectangleFactory',
  'input/InputPlugin',
  'scene/ScenePlugin',
  'time/Clock',
  'tweens/TweenManager',
];

/**
 * Phaser tries out the browser as it loads, which is slow, and these answers take the place of its trials. The game plays
 * no video, leaves sound to howler, uses no blend modes, and looks for WebGL itself.
 */
const ANSWERS: Record<string, object> = {
  'device/Audio': {},
  'device/Video': {},
  'device/CanvasFeatures': {},
  'device/Features': { canvas: true, webGL: true, pointerLock: false },
};

/** Phaser loads its filters whether or not they are used. They would not work on Canvas. */
const FILTERS = /phaser\/src\/(renderer\/webgl\/renderNodes\/)?filters\/\w+\.js$/;

/** Builds with only the parts of Phaser that the game uses. Running all of it takes longer than drawing the menu. */
export function slimPhaser(): Plugin {
  const path = (file: string): string => normalizePath(resolve('node_modules/phaser/src', `${file}.js`));
  const part = (file: string): string => `require(${JSON.stringify(path(file))})`;
  const named = JSON.stringify(NAMED).replace(/:"(.+?)"/g, (_, file) => `:${part(file)}`);
  const modules = new Map([
    [ID, `${SELF_REGISTERING.map(part).join(';')}; export default { ...${part('const')}, ...${named} };`],
  ]);
  for (const [file, answer] of Object.entries(ANSWERS))
    modules.set(path(file), `module.exports = ${JSON.stringify(answer)};`);
  return {
    name: 'oraksil:slim-phaser',
    apply: 'build',
    enforce: 'pre',
    // Phaser's own build sets these switches.
    config: () => ({ define: { 'typeof FEATURE_SOUND': 'false', 'typeof WEBGL_DEBUG': 'false' } }),
    resolveId: { filter: { id: /^phaser$/ }, handler: () => ID },
    load: (id) => modules.get(id) ?? (FILTERS.test(id) ? 'module.exports = function () {};' : undefined),
  };
}
