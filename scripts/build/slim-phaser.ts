import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { normalizePath, type Plugin } from 'vite';

/** What `import 'phaser'` leads to. */
const ENTRY = /phaser\/dist\/phaser\.esm\.js$/;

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

/** Phaser sets up both renderers before it takes one. This stands in for WebGL's, and sets it up only if it is taken. */
const WEBGL_RENDERER = "require('../renderer/webgl/WebGLRenderer')";
const LAZY_WEBGL_RENDERER = `function (game) { return new (${WEBGL_RENDERER})(game); }`;

/** Phaser's own build sets these switches. */
const define = { 'typeof FEATURE_SOUND': 'false', 'typeof WEBGL_DEBUG': 'false' };

/**
 * Leaves only the parts of Phaser that the game uses, in the builds and in development alike. Running all of it takes
 * longer than drawing the menu.
 */
export function slimPhaser(): Plugin {
  const path = (file: string): string => normalizePath(resolve('node_modules/phaser/src', `${file}.js`));
  const part = (file: string): string => `require(${JSON.stringify(path(file))})`;
  const named = JSON.stringify(NAMED).replace(/:"(.+?)"/g, (_, file) => `:${part(file)}`);
  const entry = `${SELF_REGISTERING.map(part).join(';')}; export default { ...${part('const')}, ...${named} };`;
  const answers = new Map(Object.entries(ANSWERS).map(([file, answer]) => [path(file), JSON.stringify(answer)]));
  const load = (file: string): string | undefined => {
    const id = normalizePath(file);
    if (ENTRY.test(id)) return entry;
    if (id === path('core/CreateRenderer'))
      return readFileSync(id, 'utf8').replaceAll(WEBGL_RENDERER, LAZY_WEBGL_RENDERER);
    const stub = FILTERS.test(id) ? 'function () {}' : answers.get(id);
    return stub && `module.exports = ${stub};`;
  };
  const name = 'oraksil:slim-phaser';
  // The development server bundles libraries by itself, and would keep its bundle after a change to the lists above.
  const optimizeDeps = { force: true, rolldownOptions: { plugins: [{ name, load }], transform: { define } } };
  return { name, enforce: 'pre', config: () => ({ define, optimizeDeps }), load };
}
