import { the } from '../../engine/language/words.ts';
import type { Scene } from '../../engine/world/scene.ts';
import { labelOf } from '../../senses/body/movements.ts';
import { pageOf, type Entry, type Menu } from './menu.ts';
import { palette } from './palette.ts';

const heading = { fill: palette.teal, ink: palette.cream, size: 14, icon: 'hand' } as const;
const gesture = { fill: palette.pink, ink: palette.plum, size: 14 };
const others: Entry = {
  label: 'Others…',
  style: { fill: palette.violet, ink: palette.cream, size: 14 },
  command: { kind: 'more-gestures' },
};

/** One row of a narrow display. */
const PAGE = 5;
/** These need buttons least. */
const ON_FOOT = ['approach', 'rush'];

/** Buttons for the play's gestures, in its own order, after whom they would be for. */
export function gestureMenu(
  scene: Pick<Scene, 'tappable' | 'objects' | 'question' | 'progress'>,
  addressee: string | undefined,
  page: number,
): Menu {
  const { tappable, objects, question, progress } = scene;
  if (tappable.length === 0 || question !== null || progress !== 'playing') return [];
  const whom = objects.find(({ id }) => id === addressee)?.label;
  const rank = (name: string): number => ON_FOOT.indexOf(name);
  const buttons = [...tappable]
    .sort((a, b) => rank(a) - rank(b))
    .map((name): Entry => ({
      label: labelOf(name),
      style: gesture,
      command: { kind: 'gesture', name },
    }));
  return [
    [
      { label: whom ? `To ${the(whom)}:` : 'Do or tap:', style: heading },
      ...pageOf(buttons, PAGE, page, others),
    ],
  ];
}
