// Runs in a page: draws moments from several runs of a play, side by side.
import { TargetCamera } from '@babylonjs/core/Cameras/targetCamera.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Vector } from '../../src/engine/math/vector.ts';
import type { Scene } from '../../src/engine/world/scene.ts';
import { Cast } from '../../src/stage/cast/cast.ts';
import { palette } from '../../src/stage/panels/palette.ts';
import { Sounds } from '../../src/stage/sound/sounds.ts';
import { Theater } from '../../src/stage/theater.ts';

export interface Sheet {
  /** Each has a scene for every tick. */
  readonly columns: readonly { title: string; scenes: readonly Scene[] }[];
  readonly rows: readonly { title: string; tick: number }[];
  /** It looks at the middle of the stage, and stands for the player. */
  readonly camera: Vector;
}

const CELL = { width: 190, height: 250 };
const MARGIN = { left: 70, top: 40 };

export async function draw({ columns, rows, camera: player }: Sheet): Promise<void> {
  const theater = new Theater(document.createElement('canvas'));
  const camera = new TargetCamera(
    'sheet',
    new Vector3(player.x, player.y, player.z),
    theater.scene,
  );
  Object.assign(camera, { fov: 0.37, minZ: 0.1 }).setTarget(new Vector3(0, 0.255, 0));
  // Drawn at double size, which smooths its edges.
  theater.scene.getEngine().setSize(2 * CELL.width, 2 * CELL.height);
  const cast = new Cast(theater.scene, theater.root, new Sounds());
  const brush = paper(columns.length, rows.length);

  for (const [column, { title, scenes }] of columns.entries()) {
    const left = MARGIN.left + column * CELL.width;
    brush.fillText(title, left + CELL.width / 2, MARGIN.top / 2);
    cast.clear();
    await cast.preload(scenes[0].objects.flatMap(({ look }) => look ?? []));
    for (const [tick, scene] of scenes.entries()) {
      const before = scenes[tick - 1] ?? scene;
      cast.draw(before, { ...scene, player }, 1, scene.time - before.time);
      const row = rows.findIndex((it) => it.tick === tick);
      if (row < 0) continue;
      await theater.scene.whenReadyAsync();
      theater.scene.render();
      const top = MARGIN.top + row * CELL.height;
      brush.drawImage(theater.canvas, left, top, CELL.width, CELL.height);
      if (column === 0) brush.fillText(rows[row].title, MARGIN.left / 2 + 8, top + CELL.height / 2);
    }
  }
}

function paper(columns: number, rows: number): CanvasRenderingContext2D {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.width = MARGIN.left + columns * CELL.width;
  canvas.height = MARGIN.top + rows * CELL.height;
  const brush = canvas.getContext('2d');
  brush.fillStyle = palette.plum;
  brush.fillRect(0, 0, canvas.width, canvas.height);
  const lettering = { font: '20px sans-serif', textAlign: 'center', textBaseline: 'middle' };
  return Object.assign(brush, { ...lettering, fillStyle: palette.cream });
}
