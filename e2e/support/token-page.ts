// Runs in a page: draws each of some tokens with the app's own stage, on one sheet.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import typeface from '@fontsource/fredoka/files/fredoka-latin-600-normal.woff2?inline';
import type { Scene } from '../../src/engine/world/scene.ts';
import { Cast } from '../../src/stage/cast/cast.ts';
import { modelOf } from '../../src/stage/cast/models.ts';
import { palette } from '../../src/stage/panels/palette.ts';
import { Sounds } from '../../src/stage/sound/sounds.ts';
import { Theater } from '../../src/stage/theater.ts';

const CELL = { width: 160, height: 190 };
const COLUMNS = 10;
/** Long enough for the sparkles of an entrance to end. */
const SETTLING_SECONDS = 1;

/** Each scene has one object, in the middle of the stage. */
export async function draw(scenes: readonly Scene[]): Promise<void> {
  document.fonts.add(await new FontFace('Fredoka', `url(${typeface})`, { weight: '600' }).load());
  const theater = new Theater(document.createElement('canvas'));
  const camera = new TargetCamera('sheet', new Vector3(0, 0.9, 1.7), theater.scene);
  camera.minZ = 0.1;
  // Drawn at double size, which smooths its edges.
  theater.scene.getEngine().setSize(2 * CELL.width, 2 * CELL.height);
  const cast = new Cast(theater.scene, theater.root, new Sounds());
  const paper = document.body.appendChild(document.createElement('canvas'));
  paper.width = COLUMNS * CELL.width;
  paper.height = Math.ceil(scenes.length / COLUMNS) * CELL.height;
  const brush = paper.getContext('2d')!;
  brush.fillStyle = palette.plum;
  brush.fillRect(0, 0, paper.width, paper.height);

  for (const [index, scene] of scenes.entries()) {
    // Only what is too large for its cell is seen from further off.
    const zoom = Math.max(
      1,
      ...scene.objects.map((it) => Math.max(it.height / 0.37, it.radius / 0.2)),
    );
    Object.assign(camera, { fov: 0.225 * zoom }).setTarget(new Vector3(0, 0.125 * zoom, 0));
    cast.clear();
    await cast.preload(scene.objects.flatMap((object) => modelOf(object) ?? []));
    cast.draw(scene, scene, 1, SETTLING_SECONDS);
    while (!cast.tokens.isComplete) {
      await new Promise((resolve) => setTimeout(resolve, 5));
      cast.draw(scene, scene, 1, 0);
    }
    await theater.scene.whenReadyAsync();
    theater.scene.render();
    const [left, top] = [(index % COLUMNS) * CELL.width, Math.floor(index / COLUMNS) * CELL.height];
    brush.drawImage(theater.canvas, left, top, CELL.width, CELL.height);
  }
}
