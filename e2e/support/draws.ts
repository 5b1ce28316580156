import type { Page } from '@playwright/test';

/** Counts at WebGL's own functions, for the canvas that holds the holograms. */
const source = `{
  const total = (window.drawn = { calls: 0, triangles: 0 });
  const proto = WebGL2RenderingContext.prototype;
  const places = { drawElements: [1], drawArrays: [2], drawElementsInstanced: [1, 4], drawArraysInstanced: [2, 3] };
  for (const [name, [count, instances]] of Object.entries(places)) {
    const draw = proto[name];
    proto[name] = function (...args) {
      if (this.canvas.classList?.contains('holograms')) {
        total.calls += 1;
        total.triangles += (args[count] / 3) * (args[instances] ?? 1);
      }
      return draw.apply(this, args);
    };
  }
}`;

export async function countDraws(page: Page): Promise<void> {
  await page.addInitScript(source);
}

/** The most that any of the next few frames draws. */
export function heaviestFrame(page: Page): Promise<{ calls: number; triangles: number }> {
  return page.evaluate(`(async () => {
    const most = { calls: 0, triangles: 0 };
    for (let left = 6; left > 0; left--) {
      const frame = window.makebelieve.frames();
      Object.assign(window.drawn, { calls: 0, triangles: 0 });
      while (window.makebelieve.frames() === frame) await new Promise(requestAnimationFrame);
      const frames = window.makebelieve.frames() - frame;
      for (const key in most) most[key] = Math.max(most[key], window.drawn[key] / frames);
    }
    return most;
  })()`);
}
