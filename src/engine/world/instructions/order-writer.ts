import { plainest } from '../../language/english/plainest.ts';
import { quoted, stateOf } from '../../language/english/qualities.ts';
import type { Clause, Description, Filler, Verb } from '../../language/english/syntax.ts';
import { DESTINATION, OFFERER, SOMEWHERE, type Slot } from '../../language/wording.ts';
import { capitalized, spokenForm, the } from '../../language/words.ts';
import type { Vector } from '../../math/vector.ts';
import type { Order } from '../../mind/order.ts';
import type { ActionDefinition } from '../../objects/affordance.ts';
import type { SmartObject } from '../../objects/smart-object.ts';
import { arrival, ConditionWriter } from './condition-writer.ts';
import type { Referent, Discourse, Role } from './discourse.ts';
import { resolve } from './resolve.ts';
import { isKindOf, type Meant } from './standard-actions.ts';
import { isOfType, offers } from './vocabulary.ts';

type Argument = Referent | string | number | undefined;

const HANDLING = ['drop', 'put', 'bring', 'give', 'drink', 'eat', 'pour'];
const MOST_ALTERNATIVES = 8;

/** Turns the clauses said to one character into orders. */
export class OrderWriter {
  readonly meant: Meant[] = [];

  constructor(
    private readonly discourse: Discourse,
    private readonly agent: SmartObject | undefined,
    /** Gives a bare place an id. */
    private readonly mark: (spot: Vector) => string,
  ) {}

  /** There are several if it has several objects, or says where to go first. */
  write(clause: Clause): Order[] {
    const { discourse, agent } = this;
    const { action } = clause.verb;
    const names = argumentNames(clause.verb);
    const mainName = names.find((name) => typeof clause.fillers.get(name) === 'object');
    const fillers = placed(clause, mainName);
    // In "give Norm his glass", the second argument is said first.
    for (const filler of names.slice(1).map((name) => fillers.get(name))) {
      const objects = (typeof filler === 'object' && discourse.vocabulary.candidates(filler)) || [];
      if (objects.length === 1 && objects[0]?.canWalk) discourse.mentions.unshift({ objects });
    }
    const args = names.map((name) => this.argument(clause, name, fillers.get(name)));
    const referents = args.filter((it) => typeof it === 'object');
    const [main] = referents;
    const lead = this.landmark(clause, SOMEWHERE, fillers.get(SOMEWHERE));
    const end = this.landmark(clause, DESTINATION, fillers.get(DESTINATION));
    discourse.mentions.unshift(
      ...referents.filter(({ objects }) => objects.length > 0).map(settledOn),
    );
    if (main && !main.variable && isKindOf(action, ['take', 'find']))
      discourse.inHand = [...settledOn(main).objects];
    if (isKindOf(action, ['drop', 'put', 'bring', 'give'])) discourse.inHand = [];

    const manner = this.manner(clause, end);
    const isEach =
      main &&
      !main.isAny &&
      !main.variable &&
      main.objects.length > 1 &&
      !isKindOf(action, ['go', 'sit', 'lie', 'follow']);
    const rounds = isEach
      ? main.objects.map((object) => args.map((it) => (it === main ? { objects: [object] } : it)))
      : [args];
    const orders = rounds.map((round) => {
      this.meant.push({
        agent,
        action,
        args: round.map((it) =>
          typeof it !== 'object' ? it : it.variable ? undefined : it.objects[0],
        ),
      });
      return { ...this.order(clause.verb, round), ...manner };
    });
    const way = lead && this.textOf(lead);
    return way ? [{ action: 'go', args: [way] }, ...orders] : orders;
  }

  private argument(clause: Clause, name: string, filler: Filler | undefined): Argument {
    if (typeof filler === 'string' || typeof filler === 'number') return filler;
    const { discourse, agent } = this;
    const { action, wording } = clause.verb;
    const parameter = action.parameters.find((it) => it.name === name);
    const slot = wording.slots.get(name) ?? {
      kind: 'object',
      types: parameter?.type ? [parameter.type] : [],
    };
    const isFirst = argumentNames(clause.verb)[0] === name;
    const role: Role = {
      key: `${clause.from}:${name}`,
      agent,
      slot,
      offering: name === OFFERER ? action.name : undefined,
      isHandling: name === OFFERER && isKindOf(action, HANDLING),
      question: questionFor(clause.verb, name, slot, isFirst),
    };
    if (filler)
      return this.checked(
        theirs(
          resolve(discourse, filler, role),
          { ...slot, types: parameter?.type ? [parameter.type] : slot.types },
          discourse,
        ),
        role,
        action,
      );
    if (name === OFFERER) return discourse.anything(role);
    if (parameter?.fallback !== undefined) return undefined;
    if (parameter?.kind === 'object' || parameter?.kind === 'name') return discourse.ask(role);
    return discourse.refuse(`Say what the ${spokenForm(name)} is to be.`);
  }

  private checked(referent: Referent, { offering }: Role, action: ActionDefinition): Referent {
    if (!offering) return referent;
    const [unfit] = referent.objects.filter((it) => !offers(it, offering));
    const what = referent.spot
      ? 'a place'
      : unfit && (unfit.id === 'player' ? 'you' : the(unfit.label));
    if (what) this.discourse.refuse(`Nobody can ${spokenForm(action.name)} ${what}.`);
    return referent;
  }

  private landmark(
    { from }: Clause,
    name: string,
    filler: Filler | undefined,
  ): Referent | undefined {
    return typeof filler === 'object'
      ? resolve(this.discourse, filler, { key: `${from}:${name}`, agent: this.agent })
      : undefined;
  }

  private manner(clause: Clause, end: Referent | undefined): Omit<Order, 'action' | 'args'> {
    const { discourse, agent } = this;
    const { pace, path, until, seconds, times } = clause.manner;
    const via = path && this.textOf(this.landmark(clause, 'path', path.object));
    const [goal] = end?.objects ?? [];
    const condition = until
      ? new ConditionWriter(discourse, agent, false).write(until)
      : goal && agent && arrival({ text: 'self', object: agent }, { text: goal.id, object: goal });
    return {
      ...(pace && { pace }),
      ...(path && via && { path: { way: path.way, object: via } }),
      ...(condition && { until: condition }),
      ...(seconds !== undefined && { seconds }),
      ...(times !== undefined && { times }),
    };
  }

  private order(verb: Verb, args: readonly Argument[]): Order {
    const { action, isOffered } = verb;
    const given = args.slice(0, args.map((it) => it !== undefined).lastIndexOf(true) + 1);
    const texts = given.map((it, at) => {
      const usual = action.parameters[at - Number(isOffered)]?.fallback ?? null;
      return typeof it === 'object' ? (this.textOf(it) ?? 'none') : quoted(it ?? usual);
    });
    const open = given.findIndex((it) => typeof it === 'object' && it.isAny && !it.variable);
    const choice = given[open];
    const others = typeof choice === 'object' ? choice.objects.slice(1, MOST_ALTERNATIVES) : [];
    const or = others.map(({ id }) => texts.map((text, at) => (at === open ? id : text)));
    return { action: action.name, args: texts, ...(or.length > 0 && { or }) };
  }

  private textOf(referent: Referent | undefined): string | undefined {
    return referent?.spot
      ? this.mark(referent.spot)
      : (referent?.variable ?? referent?.objects[0]?.id);
  }
}

export function argumentNames({ action, isOffered }: Verb): string[] {
  return [...(isOffered ? [OFFERER] : []), ...action.parameters.map(({ name }) => name)];
}

/** A stray "in the kitchen" says where its object is; with no object, where to do it. */
function placed(
  { fillers, manner: { where } }: Clause,
  mainName = '',
): ReadonlyMap<string, Filler> {
  const main = fillers.get(mainName);
  if (!where) return fillers;
  if (typeof main !== 'object')
    return where.kind === 'from' ? fillers : new Map([[SOMEWHERE, where.to], ...fillers]);
  const narrowed: Description =
    main.kind === 'noun' ? { ...main, relations: [...main.relations, where] } : main;
  return new Map(fillers).set(mainName, narrowed);
}

/** "Pour Sarah a drink" means her glass. */
function theirs(referent: Referent, slot: Slot, { vocabulary }: Discourse): Referent {
  const [owner] = referent.objects;
  if (!owner || isOfType(owner, slot) || referent.variable) return referent;
  const owned = vocabulary.ground
    .things()
    .filter(
      (it) => isOfType(it, slot) && referent.objects.some((who) => stateOf(it, 'owner') === who),
    );
  return owned.length > 0 ? { objects: owned } : referent;
}

/** After "take a glass", "it" is the one that will be tried first. */
function settledOn(referent: Referent): Referent {
  return referent.isAny && !referent.variable
    ? { objects: referent.objects.slice(0, 1) }
    : referent;
}

function questionFor(
  { action, wording }: Verb,
  name: string,
  { types }: Slot,
  isFirst: boolean,
): string {
  const isHuman = types.includes('Person');
  if (!isFirst) return isHuman ? 'To whom?' : 'Where?';
  const asking = isHuman ? 'whom' : 'what';
  const said = wording.isRare
    ? undefined
    : plainest(wording.expansion, new Map([[name, asking]])).find(({ used }) => used === 1);
  if (!said && !isKindOf(action, HANDLING))
    return isHuman ? 'Who do you mean?' : 'Which do you mean?';
  return `${capitalized(said?.words.join(' ') ?? `${spokenForm(action.name)} ${asking}`)}?`;
}
