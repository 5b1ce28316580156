import type { SmartObject } from '../../objects/smart-object.ts';
import type { Input, ToyPose } from '../../story/input.ts';
import { cueOf } from '../../story/interaction.ts';
import type { Draft } from '../grounding/draft.ts';
import { inTurn, NOTHING, set, SETTLE, type Change } from '../model/change.ts';
import type { Move } from '../model/model.ts';
import { and, constant, not, or, TRUE, type Term } from '../model/term.ts';

const POSES: readonly ToyPose[] = ['upright', 'on-side', 'away'];

/** Every pose of every toy, also beside whatever a step waits for it to come near. */
export function toyMoves(draft: Draft): Move[] {
  const { things, experience } = draft.cast;
  const nearNames = experience.steps.flatMap(({ on, variables }) =>
    on.flatMap((it) =>
      it.kind === 'toy' && it.near
        ? (variables.find(({ name }) => name === it.near)?.type ?? it.near)
        : [],
    ),
  );
  const anchors = new Set(
    nearNames.flatMap((it) => [
      ...draft.cast.parts.registry.group(it),
      ...draft.cast.candidates(it),
    ]),
  );
  if (anchors.size > 0) draft.assume('A toy that is put down beside one thing is beside no other.');
  return things
    .filter((it) => it.isToy)
    .flatMap((toy) =>
      POSES.flatMap((pose) =>
        [undefined, ...anchors].flatMap((anchor) =>
          anchor === toy ? [] : movesFor(draft, toy, pose, anchor),
        ),
      ),
    );
}

/** As in `Toys.pose`, only a change or a first sighting is a cue. Coming back into view is not. */
function movesFor(draft: Draft, toy: SmartObject, pose: ToyPose, anchor?: SmartObject): Move[] {
  const [seen, upright] = [draft.state(toy, 'seen'), draft.state(toy, 'upright')];
  const found = draft.cells.flag(`${toy.id} has been seen`, toy.found);
  const input: Input = { kind: 'toy', object: toy.id, pose, ...(anchor && { near: anchor.id }) };
  const isChange =
    pose === 'away' ? seen : or(not(found), pose === 'upright' ? not(upright) : upright);
  const posing =
    pose === 'away'
      ? set(seen, constant(false))
      : inTurn(set(seen, TRUE), set(found, TRUE), set(upright, constant(pose === 'upright')));
  const cue = (onlyNear: boolean): Change =>
    draft.answer(
      cueOf(input, { detail: pose, object: toy.id, near: anchor ? [anchor.id] : [], onlyNear }),
    );
  const move = (when: Term, after: Change): Move => ({
    input,
    cost: 1,
    when: and(draft.present(toy), anchor ? draft.present(anchor) : TRUE, when),
    does: inTurn(posing, SETTLE, after),
  });
  if (anchor) return [move(isChange, cue(false)), move(not(isChange), cue(true))];
  const returning = pose === 'away' ? [] : [move(and(not(isChange), not(seen)), NOTHING)];
  return [move(isChange, cue(false)), ...returning];
}
