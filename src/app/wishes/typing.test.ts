import { expect, test } from 'vitest';
import { WHAT_IS_IT_CALLED } from '../../engine/language/questionnaire.ts';
import { keyboardMenu } from '../../stage/panels/keyboard.ts';
import type { Keystroke } from '../../stage/panels/menu.ts';
import { Rehearsal } from '../../testing/rehearsal.ts';
import { Typing } from './typing.ts';

function keyboard(question: string | null = null) {
  const { world } = new Rehearsal('objects: { box: {} }');
  const typing = new Typing((text) => world.printable(text));
  typing.toggle(question);
  const tap = (...labels: string[]) =>
    labels
      .map((label) => {
        const keys = keyboardMenu(typing.draft!).flat();
        return typing.strike(keys.find((key) => key.label === label)!.command as Keystroke);
      })
      .at(-1);
  return { typing, tap };
}

test('any word can be spelled, mended and said', () => {
  const { typing, tap } = keyboard();
  const letters = 'abcdefghijklmnopqrstuvwxyz';
  expect(tap(...letters, 'Space', 'Space', 'x', 'y', 'Delete', 'Say it')).toBe(
    `create ${letters} x`,
  );
  expect(typing.draft).toBeNull();
});

test('counts, adjectives and nouns are completed', () => {
  const taps = [...'thr', 'three', 'b', 'big', 'r', 'red', ...'penc', 'pencil', 'Say it'];
  expect(keyboard().tap(...taps)).toBe('create three big red pencil');
});

test('it says any line, and answers the question of a name', () => {
  expect(keyboard().tap('Clear', ...'undo', 'Say it')).toBe('undo');
  expect(keyboard(WHAT_IS_IT_CALLED.text).tap(...'bo', 'Say it')).toBe('call it bo');
});

test('it stays out until there is something to say', () => {
  const { typing, tap } = keyboard();
  expect([tap('Say it'), tap('Clear', 'Delete', 'Space', 'Say it')]).toEqual([
    undefined,
    undefined,
  ]);
  expect(typing.draft?.text).toBe('');
});

test('an offensive word is masked once it is finished', () => {
  const { typing, tap } = keyboard();
  tap(...'shit', 'Space', 'h');
  expect(typing.draft?.text).toMatch(/^create \S+ h$/);
  expect(typing.draft?.text).not.toContain('shit');
});
