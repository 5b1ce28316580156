import { singularsOf } from '../../src/engine/language/english/inflection.ts';
import type { NounType } from '../../src/engine/language/knowledge/outline.ts';
import { keyOf, listed } from '../../src/engine/language/knowledge/spelling.ts';
import { elect, likeliest } from './senses.ts';
import { LINKS, PLACEMENTS, type Placement } from './tables/placements.ts';
import { FALSE_LINKS, ROOTS } from './tables/roots.ts';
import { isUnder, synsetCalled, type Sense, type Synset, type WordNet } from './wordnet.ts';

/** WordNet's hierarchy as the tables amend it, with each noun's senses in it. */
export class Taxonomy {
  /** The main sense first. */
  readonly senses = new Map<string, Synset[]>();
  readonly looseHeads = new Set<string>();
  readonly placed = new Set<string>();
  private readonly statedTypes = new Map<Synset, readonly NounType[]>();

  constructor(
    private readonly wordNet: WordNet,
    candidates: ReadonlyMap<string, readonly Sense[]>,
  ) {
    for (const [kind, parent] of FALSE_LINKS) {
      const { parents } = this.called(kind);
      const kept = parents.filter((it) => it !== this.called(parent));
      parents.splice(0, Infinity, ...(kept.length > 0 ? kept : this.called(parent).parents));
    }
    PLACEMENTS.forEach((placement) => this.place(placement));
    for (const [types, names] of ROOTS) {
      const unstated = listed(names).map((name) => this.called(name));
      for (const root of unstated)
        if (!this.statedTypes.has(root)) this.statedTypes.set(root, types);
    }
    for (const [noun, senses] of candidates) {
      if (this.placed.has(noun)) continue;
      this.senses.set(noun, [elect(senses, (synset) => this.typesOf(synset))]);
    }
    for (const [concept, kinds] of Object.entries(LINKS))
      for (const kind of listed(kinds)) link(this.senseOf(kind), this.senseOf(concept));
    this.dropPlurals();
  }

  typesOf(synset: Synset): readonly NounType[] {
    const types = this.statedTypes.get(synset) ?? synset.parents.flatMap((it) => this.typesOf(it));
    // Milk is filed as a foodstuff as well.
    return [...new Set(types)].filter((type) => type !== 'Food' || !types.includes('Drink'));
  }

  senseOf(noun: string): Synset {
    const synset = this.senses.get(noun)?.[0];
    if (!synset) throw new Error(`"${noun}" is in no concept. Add it to a placement.`);
    return synset;
  }

  hasOneMeaning(noun: string): boolean {
    return this.wordNet.senses.get(noun)?.length === 1;
  }

  add(noun: string, parent: Synset | null): void {
    this.senses.set(noun, [newSynset(noun, parent)]);
  }

  private place({ under, types, nouns }: Placement): void {
    const parent = this.called(under);
    for (const name of listed(nouns)) {
      const noun = keyOf(name.replace(/#.*/, ''));
      const synset = this.senseFor(name, noun, parent);
      link(synset, parent);
      this.statedTypes.set(synset, [...(this.statedTypes.get(synset) ?? []), ...types]);
      const earlier = this.placed.has(noun) ? (this.senses.get(noun) ?? []) : [];
      this.senses.set(noun, [...new Set([...earlier, synset])]);
      this.placed.add(noun);
    }
  }

  private senseFor(name: string, noun: string, parent: Synset): Synset {
    if (name.endsWith('#same')) return parent;
    if (name.endsWith('#new')) return newSynset(noun, parent);
    return name.includes('#') ? this.called(name) : this.senseUnder(parent, noun);
  }

  /** The noun's sense under the parent, or else in the parent's field, or else a new one. */
  private senseUnder(parent: Synset, noun: string): Synset {
    const field = parent.field === 'top' ? parent.lemmas[0] : parent.field;
    const senses = (this.wordNet.senses.get(noun) ?? []).filter((it) => !it.synset.isInstance);
    const sense =
      likeliest(senses.filter(({ synset }) => isUnder(synset, parent))) ??
      likeliest(senses.filter(({ synset }) => synset.field === field && field !== 'person'));
    return sense?.synset ?? newSynset(noun, parent);
  }

  /** WordNet has "bones" the instrument and "eggs" the food, which would hide the plain plurals. */
  private dropPlurals(): void {
    for (const noun of [...this.senses.keys()]) {
      const isPlural = singularsOf(noun).some((singular) => this.senses.has(singular));
      if (isPlural && !this.placed.has(noun)) this.senses.delete(noun);
    }
  }

  private called(name: string): Synset {
    return synsetCalled(name, this.wordNet);
  }
}

function newSynset(noun: string, parent: Synset | null): Synset {
  const parents = parent ? [parent] : [];
  return {
    lemmas: [noun],
    field: parent?.field ?? 'abstract',
    parents,
    usages: [],
    isInstance: false,
  };
}

function link(kind: Synset, concept: Synset): void {
  if (!isUnder(kind, concept) && !isUnder(concept, kind)) kind.parents.push(concept);
}
