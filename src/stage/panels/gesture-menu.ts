import { the } from '../../engine/language/words.ts';
import type { Scene } from '../../engine/world/scene.ts';
import { inOrder, labelOf } from '../../senses/body/movements.ts';
import type { Entry, Menu } from './menu.ts';
import { palette } from './palette.ts';

const heading = { fill: palette.teal, ink: palette.cream, size: 14, icon: 'hand' } as const;
const gesture = { fill: palette.pink, ink: palette.plum, size: 14 };

/** A button for each gesture that the play listens for, after whom it would be for. */
export function gestureMenu(
  scene: Pick<Scene, 'gestures' | 'objects' | 'question' | 'progress'>,
  addressee: string | undefined,
): Menu {
  const { gestures, objects, question, progress } = scene;
  if (gestures.length === 0 || question !== null || progress !== 'playing') return [];
  const whom = objects.find(({ id }) => id === addressee)?.label;
  const buttons = inOrder(gestures).map((name): Entry => ({
    label: labelOf(name),
    style: gesture,
    command: { kind: 'gesture', name },
  }));
  return [[{ label: whom ? `To ${the(whom)}:` : 'Do or tap:', style: heading }, ...buttons]];
}
