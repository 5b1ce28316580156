import { expect, test } from 'vitest';
import { KeptCorrections } from './kept-corrections.ts';

const KEY = 'makebelieve.corrections.chest';
const corrections = [{ noun: 'banana', types: ['Toy'] }];

function browser(stored?: string) {
  const items = new Map(stored === undefined ? [] : [[KEY, stored]]);
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, text: string) => void items.set(key, text),
  };
  return { items, visit: (play = 'chest') => new KeptCorrections(play, () => storage) };
}

test('corrections last to the next visit to the same play', () => {
  const { visit } = browser();
  expect(visit().save(corrections)).toBe(true);
  expect(visit().load()).toEqual(corrections);
  expect(visit('lodge').load()).toEqual([]);
});

test('the first format is read', () => {
  const { visit } = browser('{"format":1,"corrections":[{"noun":"banana","types":["Toy"]}]}');
  expect(visit().load()).toEqual(corrections);
});

test.each(['{', 'null', '{"format":1,"corrections":[{"noun":7}]}'])('%s is passed over', (text) => {
  const { visit } = browser(text);
  expect(visit().load()).toEqual([]);
  expect(visit().save(corrections)).toBe(true);
});

test('a later format is neither read nor overwritten', () => {
  const later = JSON.stringify({ format: 2, corrections });
  const { visit, items } = browser(later);
  expect(visit().load()).toEqual([]);
  expect(visit().save(corrections)).toBe(false);
  expect(items.get(KEY)).toBe(later);
});

test('where storage is forbidden, they last for the visit', () => {
  const kept = new KeptCorrections('chest', () => {
    throw new Error('Denied.');
  });
  expect(kept.load()).toEqual([]);
  expect(kept.save(corrections)).toBe(false);
  expect(kept.load()).toEqual(corrections);
});
