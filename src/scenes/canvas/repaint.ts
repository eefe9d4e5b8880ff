import type Phaser from 'phaser';
import type { Paint } from '../../assets/textures.ts';
import { appearanceOf } from './appearance.ts';
import { type Area, contains, inset, merged, NOWHERE, overlap, union } from './areas.ts';

type Camera = Phaser.Cameras.Scene2D.Camera;
type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type Renderer = Phaser.Renderer.Canvas.CanvasRenderer;
type Thing = Phaser.GameObjects.Container & {
  renderCanvas(renderer: Renderer, thing: Thing, camera: Camera, parent?: Matrix): void;
};

/** An object as it was last painted. */
interface Painted {
  readonly thing: Thing;
  readonly values: readonly unknown[];
  readonly area: Area;
  readonly alpha: number;
  readonly parent?: Matrix;
  readonly order: number;
}

/**
 * Has the Canvas renderer paint only the rectangles in which an object has come, gone or changed since the last frame.
 * It relies on there being one scene, with a backdrop that covers it and a camera that never moves.
 */
export function repaintOnlyChanges(game: Phaser.Game): void {
  const renderer = game.renderer as Renderer;
  let last = new Map<Thing, Painted>();
  // Either leaves the canvas blank.
  game.scale.on('resize', () => last.clear());
  game.canvas.addEventListener('contextrestored', () => last.clear());

  renderer.render = (_scene, children, camera) => {
    const screen: Area = [0, 0, renderer.width, renderer.height];
    const [now, changed, values] = [new Map<Thing, Painted>(), [] as Area[], [] as unknown[]];
    const destroyed = destroyedIn(last);
    let highest = -1;
    walk(children as Thing[], camera, 1, undefined, (thing, alpha, parent) => {
      values.length = 0;
      values.push(alpha, thing.x, thing.y, thing.scaleX, thing.scaleY, thing.rotation);
      if (parent) values.push(parent.a, parent.b, parent.c, parent.d, parent.e, parent.f);
      appearanceOf(thing).note(thing, values);
      const isSame = (old?: Painted): boolean =>
        old !== undefined && old.order > highest && areEqual(old.values, values);
      const own = last.get(thing);
      // A page that is drawn again makes new objects, most of which look like those that they replace.
      const old = isSame(own) ? own : destroyed.get(thing.x)?.find(isSame);
      const area = old?.area ?? areaOf(thing, screen);
      if (old) {
        highest = old.order;
        last.delete(old.thing);
      } else changed.push(area);
      now.set(thing, { thing, alpha, parent, area, order: now.size, values: old?.values ?? [...values] });
    });
    for (const { area } of last.values()) changed.push(area);
    last = now;
    for (const area of merged(changed)) paint(renderer, camera, area, seenIn(area, [...now.values()]));
  };
}

/** By where they stood across the screen. */
function destroyedIn(painted: ReadonlyMap<Thing, Painted>): Map<number, Painted[]> {
  const destroyed = new Map<number, Painted[]>();
  for (const each of painted.values())
    if (!each.thing.scene) destroyed.set(each.thing.x, [...(destroyed.get(each.thing.x) ?? []), each]);
  return destroyed;
}

/** Visits what can be seen, from the back to the front. */
function walk(
  things: readonly Thing[],
  camera: Camera,
  parentAlpha: number,
  parent: Matrix | undefined,
  visit: (thing: Thing, alpha: number, parent?: Matrix) => void,
): void {
  for (const thing of things) {
    if (!thing.willRender(camera)) continue;
    const alpha = parentAlpha * thing.alpha;
    if (thing.type === 'Container') {
      // A group that slides is kept on whole pixels. Between them, a picture takes several times as long to paint.
      thing.setPosition(Math.round(thing.x), Math.round(thing.y));
      const matrix = thing.getLocalTransformMatrix(thing.localTransform);
      parent?.multiply(matrix, matrix);
      walk(thing.list as Thing[], camera, alpha, matrix, visit);
    } else visit(thing, alpha, parent);
  }
}

function areEqual(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((value, index) => value === b[index]);
}

/** With a pixel to spare for a smoothed edge. */
function areaOf(thing: Thing, screen: Area): Area {
  const extent = appearanceOf(thing).extent?.(thing);
  if (!extent || extent === NOWHERE) return extent ?? screen;
  const matrix = thing.getWorldTransformMatrix();
  let area = NOWHERE;
  for (const across of [extent[0], extent[2]]) {
    for (const down of [extent[1], extent[3]]) {
      const [x, y] = [Math.floor(matrix.getX(across, down)), Math.floor(matrix.getY(across, down))];
      area = union(area, [x - 1, y - 1, x + 2, y + 2]);
    }
  }
  return area;
}

/** From the back to the front, without what an opaque picture hides. */
function seenIn(area: Area, all: readonly Painted[]): Painted[] {
  const there = all.filter((each) => overlap(area, each.area));
  return there.slice(
    Math.max(
      0,
      there.findLastIndex((each) => hides(each, area)),
    ),
  );
}

function hides({ thing, alpha, area: covered }: Painted, area: Area): boolean {
  const { opaqueFrom } = (thing as { texture?: { customData: Pick<Paint, 'opaqueFrom'> } }).texture?.customData ?? {};
  // What it covers is known with two pixels to spare.
  return opaqueFrom !== undefined && alpha === 1 && contains(inset(covered, opaqueFrom + 2), area);
}

function paint(renderer: Renderer, camera: Camera, area: Area, seen: readonly Painted[]): void {
  const context = renderer.gameContext;
  context.save();
  context.beginPath();
  context.rect(area[0], area[1], area[2] - area[0], area[3] - area[1]);
  context.clip();
  for (const { thing, alpha, parent } of seen) {
    const own = thing.alpha;
    thing.alpha = alpha;
    thing.renderCanvas(renderer, thing, camera, parent);
    thing.alpha = own;
  }
  context.restore();
}
