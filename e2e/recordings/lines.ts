/** The lines that win The Chest. */
export const WINNING_LINES = [
  'open the chest',
  'create corn',
  'it is chicken food',
  'create a key',
];

export const COMMANDS = [
  ...WINNING_LINES,
  'unlock the chest',
  'hero open the chest',
  'create an apple',
  'create some bread',
  'chicken food',
  'undo',
];

/** Heard by the second hearing. The first two are kept as recordings. */
export const WISHES = [
  'create three big red apples',
  'I wish for a penguin',
  'create two giraffes',
  'create a tiny blue elephant',
  'create some strawberries',
  'I wish for a purple umbrella',
  'create a helicopter',
  'create five green frogs',
  'create a huge hammer',
  'create a guitar',
];

export const INSTRUCTIONS = [
  'bob greet norm',
  'david go to bed',
  'sarah walk to the door',
  'norm say hello to sarah',
  'bob sit on the yellow chair',
  'everyone stand up',
  'sarah follow norm while waving',
  'bob could you please open the door and then sit down',
  'when your glass is empty call the waiter',
  'stop',
];

/** What people might say near a headset without meaning it for the play. */
export const CHATTER = [
  'good morning everyone',
  'have you seen my glasses',
  'it looks like rain today',
  'wow',
  'let your sister have a go',
  'I cannot see anything',
  'the train leaves at seven',
  'thank you very much',
  'who made this',
  'my feet hurt',
  'that was really funny',
  'excuse me',
  'can I take a photo',
  'she said it was on the second floor',
  'hang on a minute',
  'I want to go outside',
  'are we nearly finished',
  'yes',
  'please close the window',
  'give me your coat',
];

/** flite's 16 kHz voices. */
export const VOICES = ['slt', 'rms', 'awb', 'kal16'];

/** A name that no dictionary has, a contraction and a number. */
export const NAMED_LINES = ['where is Zorbo', "I'd like 21 apples"];
