export { pluralOf } from '../english/inflection.ts';
export { isConcept, isKindOf, kindsOf, lookUpNoun, type Noun } from './nouns.ts';
export { isOffensive } from './offensive.ts';
export { badgeOf, pictureAddress, picturedNouns } from './pictures.ts';
