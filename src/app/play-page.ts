import { Theater } from '../stage/theater.ts';
import { fetchPlay } from './catalog.ts';
import { openDesk } from './desk.ts';
import { Director } from './director.ts';
import { element } from './dom.ts';
import { offerHeadset } from './headset-door.ts';
import { exposeInspection } from './inspection.ts';
import { PageControls } from './page-controls.ts';
import './play-page.css';
import { openPlayroom } from './playroom.ts';
import { showProblem } from './problem.ts';
import { searchAddress } from './wishes/search-address.ts';

export async function showPlayPage(name: string, query: URLSearchParams): Promise<void> {
  const seed = seedIn(query);
  const play = await fetchPlay(name);
  const { experience } = play;
  document.title = `${experience.title} · Makebelieve`;
  // Panels are painted once, so their typeface has to be there first.
  await Promise.all(['500', '600'].map((weight) => document.fonts.load(`${weight} 1em Fredoka`)));

  const canvas = element('canvas', { class: 'holograms', 'aria-hidden': 'true' });
  const room = element('div', { class: 'room' }, canvas);
  const controls = new PageControls(name, experience.title);
  document.body.prepend(element('main', { class: 'play' }, room, controls.element));
  const director = new Director(new Theater(canvas), {
    name,
    experience,
    seed,
    pictureSearch: searchAddress(query.get('pictures')),
    mounting: query.has('webcam') ? 'desk' : 'head',
    log: (text, speaker) => controls.log(text, speaker),
    onFailure: showProblem,
  });
  controls.connect(director);
  const { contest } = director.play.scene;
  if (contest) {
    const { Dock } = await import('./tuning/dock.ts');
    controls.element.after(new Dock(director, contest.weights).element);
  }
  for (const gesture of ['pointerdown', 'keydown']) {
    addEventListener(gesture, () => director.stage.sounds.unlock(), { capture: true });
  }
  const looks = director.play.scene.objects.flatMap(({ look }) => look ?? []);
  director.stage.cast.provide(experience);
  await director.stage.cast.preload([...looks, ...experience.models.keys()]);

  director.hearing.onDevice = query.get('voice') === 'device';
  if (query.has('webcam')) {
    const webcam = await openDesk(director, room);
    exposeInspection(director, (point) => webcam.pixelOf(point));
  } else if (!query.has('emulator') && !query.has('device') && (await hasHeadset())) {
    exposeInspection(director, () => null);
    offerHeadset(director, experience);
  } else {
    const emulator = await openPlayroom(director, room, play, query);
    exposeInspection(director, (point) => emulator.toPixels(point));
  }
  document.querySelector('.loading')?.remove();
}

function seedIn(query: URLSearchParams): number | undefined {
  const text = query.get('seed');
  if (text === null) return undefined;
  if (!/^\d{1,9}$/.test(text)) {
    throw new Error(`The seed must be a whole number of up to nine digits, not "${text}".`);
  }
  return Number(text);
}

async function hasHeadset(): Promise<boolean> {
  const modes: XRSessionMode[] = ['immersive-ar', 'immersive-vr'];
  const answers = modes.map((mode) => navigator.xr?.isSessionSupported(mode).catch(() => false));
  return (await Promise.all(answers)).includes(true);
}
