import * as changing from './changing.ts';
import type { WorldLeaf } from './context.ts';
import * as gathering from './gathering.ts';
import * as moving from './moving.ts';
import * as playing from './playing.ts';
import * as settling from './settling.ts';
import * as signalling from './signalling.ts';
import * as telling from './telling.ts';

/** The actions that need code. All others are built from these, in the library or a play. */
export const leaves: Readonly<Record<string, WorldLeaf>> = {
  ...moving,
  ...settling,
  ...telling,
  ...changing,
  ...playing,
  ...signalling,
  ...gathering,
};
