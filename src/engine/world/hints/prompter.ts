import { reasonFor } from '../../language/excuses.ts';
import { capitalized, the } from '../../language/words.ts';
import type { Minds } from '../../mind/minds.ts';
import type { Errand } from '../../mind/order.ts';
import { FREE } from '../../objects/kind.ts';
import { asObject, type SmartObject } from '../../objects/smart-object.ts';
import { compile } from '../../state/evaluate.ts';
import { literal, type Expression } from '../../state/expression.ts';
import { printExpression } from '../../state/print.ts';
import type { Lead } from '../../story/advice.ts';
import { mimeFor, valueOf, type Hint } from '../../story/hints.ts';
import type { Story } from '../../story/story.ts';
import type { Conversation } from '../conversation.ts';
import { wordMove, type WordingParts } from './wording.ts';

export const PLAINEST = 3;

export interface PrompterParts extends WordingParts {
  readonly story: Story;
  readonly minds: Minds;
  readonly conversation: Conversation;
}

/** Puts a planned hint into words, the author's where there are some, and finds someone to say it. */
export class Prompter {
  constructor(
    private readonly parts: PrompterParts,
    private readonly voice: Expression | undefined,
  ) {}

  prompt({ move, purpose, isSecret, gist }: Lead, level: number, cause: number): void {
    const bound = purpose && this.parts.story.find(purpose);
    const need = purpose && bound?.step.definition.needs[purpose.need];
    const { texts, about, phrases } = wordMove(move, this.parts);
    const reason = bound && need && reasonFor(need.that, (part) => valueOf(part, bound));
    const nudge = need?.hint ?? (reason ? `${capitalized(reason)}.` : undefined);
    const isNudge = level === 1 || isSecret;
    const planned = isSecret ? 'There is a secret here, for you to find.' : texts[level - 1];
    const text = (isNudge ? nudge : undefined) ?? planned ?? '';
    const marked = isNudge && bound && need?.show && asObject(valueOf(need.show, bound));
    const shown = marked || (isSecret ? undefined : about);
    const mime = bound && need && mimeFor(bound, need);
    const hint: Hint = {
      kind: 'hint',
      text: gist === undefined ? `I am not sure, but here is an idea. ${text}` : text,
      ...(shown && { show: shown.id }),
      phrases: level === PLAINEST && !isSecret ? phrases : (need?.phrases ?? []),
      level,
    };
    this.deliver(hint, cause, asObject(mime?.actor), mime?.errand);
  }

  /** The narrator says this, since anyone else might be the one who is to be waited for. */
  askToWait(putDown: string | undefined, cause: number): void {
    const held = asObject(this.parts.registry.get(putDown ?? ''));
    const hint: Hint = held
      ? {
          kind: 'hint',
          text: `Put ${the(held.label)} down, and watch what happens.`,
          show: held.id,
        }
      : { kind: 'hint', text: 'Give it a moment, and watch what happens.' };
    this.parts.conversation.tell({ ...hint, phrases: [] }, cause);
  }

  private deliver(hint: Hint, cause: number, mimer: SmartObject | null, mime?: Errand): void {
    const { conversation, minds } = this.parts;
    const speaker = this.speaker(mimer);
    conversation.tell({ ...hint, ...(speaker && { voice: speaker.id }) }, cause);
    const act = (actor: SmartObject, errand: Errand): boolean =>
      minds.of(actor).errands.tell([errand], { cause, instead: true, isQuiet: true });
    const saying = { action: 'say', args: [printExpression(literal(hint.text)), 'player'] };
    const looking = { action: 'look', args: ['player', '2'] };
    if (speaker && speaker === mimer && mime) act(speaker, { ...mime, meanwhile: [saying] });
    else if (speaker) act(speaker, { ...saying, meanwhile: [looking] });
    if (mimer && mime && mimer !== speaker && this.isAvailable(mimer)) act(mimer, mime);
  }

  /** One whom the author has not picked is never taken from what it was doing. */
  private speaker(mimer: SmartObject | null): SmartObject | undefined {
    const { registry, minds } = this.parts;
    const { space } = registry;
    const isBystander = (it: SmartObject): boolean =>
      it.present && it.canWalk && !it.isGuest && it.lineage.has('Person') && minds.of(it).isIdle;
    const candidates = this.voice
      ? [asObject(compile(this.voice, { space, variables: [] })([]))]
      : [mimer, ...registry.all.filter(isBystander)];
    const canSpeak = (it: SmartObject): boolean =>
      it.id !== 'player' &&
      !it.kind.cannot.has('say') &&
      !(it.kind.states.has('foreign') && space.slot(it, 'foreign').value === true);
    return candidates.find((it) => it && canSpeak(it) && this.isAvailable(it)) ?? undefined;
  }

  private isAvailable(actor: SmartObject): boolean {
    const { registry, minds } = this.parts;
    return registry.space.slot(actor, FREE.name).value === true && !minds.of(actor).isObeying;
  }
}
