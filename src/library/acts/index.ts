import type { Act } from '../../engine/motion/act.ts';
import * as animal from './animal.ts';
import * as cold from './cold.ts';
import * as drinks from './drinks.ts';
import * as feelings from './feelings.ts';
import * as gestures from './gestures.ts';
import * as handling from './handling.ts';
import * as hits from './hits.ts';
import * as manners from './manners.ts';
import * as meeting from './meeting.ts';
import * as mimes from './mimes.ts';
import * as play from './play.ts';
import * as small from './small.ts';
import * as timid from './timid.ts';
import * as tumble from './tumble.ts';
import * as warm from './warm.ts';

/** The acts that every play has, by name. */
export const standardActs: Record<string, Act> = {
  ...gestures,
  ...handling,
  ...drinks,
  ...meeting,
  ...feelings,
  ...animal,
  ...hits,
  ...mimes,
  ...play,
  ...small,
  ...tumble,
  ...manners,
  ...warm,
  ...cold,
  ...timid,
};
