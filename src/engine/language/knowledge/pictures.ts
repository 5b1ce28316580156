import { PICTURES } from './generated/pictures.ts';
import type { NounType } from './outline.ts';

/** Where the app's pictures and their credits are served, relative to the page. */
export const PICTURE_FOLDER = 'pictures';

export const BADGES: Readonly<Record<NounType, string>> = {
  Person: 'emoji/bust-in-silhouette',
  Animal: 'emoji/paw-prints',
  Food: 'emoji/fork-and-knife-with-plate',
  Drink: 'emoji/cup-with-straw',
  Plant: 'emoji/seedling',
  Clothing: 'emoji/t-shirt',
  Container: 'emoji/package',
  Tool: 'emoji/hammer-and-wrench',
  Key: 'emoji/old-key',
  Vehicle: 'emoji/wheel',
  Furniture: 'emoji/couch-and-lamp',
  Instrument: 'emoji/musical-notes',
  Toy: 'emoji/teddy-bear',
  Light: 'emoji/light-bulb',
};

/** Each line of the table is a picture's name, and then the nouns that it shows. */
export function pictureOf(entry: string): string | null {
  const place = PICTURES.indexOf(`,${entry},`);
  if (place < 0) return null;
  const line = PICTURES.lastIndexOf('\n', place) + 1;
  return PICTURES.slice(line, PICTURES.indexOf(',', line));
}

/** Each picture's chief noun, emoji first, and then all their other nouns. */
export function picturedNouns(): string[] {
  const rows = PICTURES.split('\n').map((line) => line.split(',').slice(1, -1));
  return [...rows.flatMap((nouns) => nouns.slice(0, 1)), ...rows.flatMap((it) => it.slice(1))];
}

/** A picture that stands for the first of these types that has one. */
export function badgeOf(types: readonly string[]): string | null {
  const type = types.find((it): it is NounType => Object.hasOwn(BADGES, it));
  return type ? BADGES[type] : null;
}

const isEmoji = (picture: string): boolean => picture.startsWith('emoji/');

export function pictureAddress(picture: string): string {
  return `${PICTURE_FOLDER}/${picture}.${isEmoji(picture) ? 'webp' : 'svg'}`;
}
