import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

const ID = '\0phaser';

/** What `Phaser.…` holds at run time, and its file in Phaser's `src`. Types need no entry. */
const NAMED = {
  Core: { Events: 'core/events/index' },
  Game: 'core/Game',
  GameObjects: { Text: 'gameobjects/text/Text' },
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

/** Builds with only the parts of Phaser that the game uses. Running all of it takes longer than drawing the menu. */
export function slimPhaser(): Plugin {
  const part = (file: string): string =>
    `require(${JSON.stringify(normalizePath(resolve('node_modules/phaser/src', `${file}.js`)))})`;
  const named = JSON.stringify(NAMED).replace(/:"(.+?)"/g, (_, file) => `:${part(file)}`);
  return {
    name: 'oraksil:slim-phaser',
    apply: 'build',
    enforce: 'pre',
    // Phaser's own build sets these switches.
    config: () => ({ define: { 'typeof FEATURE_SOUND': 'false', 'typeof WEBGL_DEBUG': 'false' } }),
    resolveId: { filter: { id: /^phaser$/ }, handler: () => ID },
    load: (id) =>
      id === ID
        ? `${SELF_REGISTERING.map(part).join(';')}; export default { ...${part('const')}, ...${named} };`
        : null,
  };
}
