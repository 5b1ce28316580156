import * as asking from './asking.ts';
import * as continuous from './continuous.ts';
import * as meeting from './meeting.ts';
import { pragmatics } from './pragmatics.ts';
import { triggers } from './triggers.ts';

/** What makes a `Sociable` character so, in the form of an experience file. */
export const socialRules = {
  pragmatics,
  units: { ...meeting.units, ...asking.units, ...continuous.units },
  nominations: { ...meeting.nominations, ...asking.nominations, ...continuous.nominations },
  volitions: { ...meeting.volitions, ...asking.volitions, ...continuous.volitions },
  triggers,
};
