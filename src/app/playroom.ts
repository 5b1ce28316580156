import type { Emulator } from '../emulator/emulator.ts';
import type { Experience } from '../engine/world/experience.ts';
import type { TextFile } from '../formats/playbill.ts';
import { parseWalkthrough } from '../formats/walkthrough/parse.ts';
import { gestureFor, labelOf, MOVEMENT_NAMES } from '../senses/body/movements.ts';
import { headroomOf } from '../senses/room/headroom.ts';
import { demonstrate, type Perform } from './demonstration.ts';
import type { Director } from './director.ts';

const WATCH = 'Watch it play';

/** With no headset, fetches the emulator and starts the play in it at once. */
export async function openPlayroom(
  director: Director,
  container: HTMLElement,
  { experience, walkthrough }: { experience: Experience; walkthrough: TextFile | null },
  query: URLSearchParams,
): Promise<Emulator> {
  const { startEmulator } = await import('../emulator/emulator.ts');
  const toys = experience.objects.flatMap(({ id, names, markers }) => {
    const look = director.play.scene.objects.find((object) => object.id === id)?.look ?? null;
    const model = experience.models.get(look ?? '');
    return markers.length > 0 ? [{ id, label: names[0] ?? id, look, model, markers }] : [];
  });
  const emulator = await startEmulator({
    container,
    toys,
    device: query.get('device'),
    hasStageMarker: query.has('marker'),
    headroom: headroomOf(director.play.scene),
    canBat: director.play.scene.objects.some(({ floats }) => floats),
    afloat: () =>
      director.play.scene.objects.flatMap(
        ({ id, floats }) => (floats && director.stage.locate(id)) || [],
      ),
    scale: () => director.presence?.placer.pose?.scale ?? 1,
  });
  offerGestures(director, emulator);
  const { tracker } = director.toys;
  if (walkthrough) offerDemonstration(director, emulator, walkthrough);
  director.onRestart.add(() => {
    emulator.reset();
    if (!director.toys.hasLandmark) director.presence?.placer.searchAgain();
    // The tracker would otherwise tell the new go how the last one left the toys.
    tracker.close();
    void tracker.open();
  });
  await tracker.open();
  await director.enter();
  return emulator;
}

function offerGestures(director: Director, emulator: Emulator): void {
  for (const movement of MOVEMENT_NAMES) {
    const name = gestureFor(movement, director.play.scene.gestures);
    if (name === undefined) continue;
    emulator.addGesture(movement, labelOf(name), () => {
      const at = director.gesturing.targetOf(name);
      emulator
        .perform({ kind: 'gesture', name, at }, (id) => director.stage.locate(id))
        .catch((error: unknown) => director.announcer.status(messageOf(error)));
    });
  }
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

function offerDemonstration(director: Director, emulator: Emulator, file: TextFile): void {
  const perform: Perform = (input, signal) =>
    emulator.perform(input, (id) => director.stage.locate(id), signal);
  let running: AbortController | null = null;

  const watch = async (): Promise<void> => {
    running = new AbortController();
    toggle.textContent = 'Stop watching';
    const { teaching } = director;
    director.teaching = false;
    try {
      await demonstrate(director, parseWalkthrough(file.text, file.name), perform, running.signal);
      // Having walked up to someone, the spectator would miss the ending.
      if (!running.signal.aborted && director.play.scene.gestures.includes('approach'))
        await emulator.stepBack();
    } catch (error) {
      director.announcer.status(messageOf(error));
    }
    running = null;
    toggle.textContent = WATCH;
    director.teaching = teaching;
  };
  const toggle = emulator.addButton(WATCH, () => (running ? running.abort() : void watch()));
}
