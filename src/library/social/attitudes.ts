const arms = (pose: Record<string, unknown>): object =>
  Object.fromEntries(
    Object.entries(pose).flatMap(([name, value]) => [
      [`left${name}`, value],
      [`right${name}`, value],
    ]),
  );

/** How each attitude shows in face and posture. Each has a silhouette of its own. */
export const attitudes = {
  hostile: {
    ...{ tempo: 1.3, size: 1.1 },
    pose: {
      ...{ brows: -1, worry: -1.4, smile: -1, eyelids: 0.2, lean: 0.08, nod: -0.02, shrug: 0.9 },
      ...{ straddle: 0.1, ...arms({ Raise: -0.25, Spread: 0.75, Twist: -1.35, Elbow: 1.45 }) },
    },
  },
  suspicious: {
    ...{ tempo: 0.85, size: 0.85 },
    pose: {
      ...{ leftEyelid: 0.6, rightEyelid: 0.3, brows: 0.1, worry: -0.5, smile: -0.6 },
      ...{ askance: 0.36, twist: 0.1, lean: -0.1, nod: 0.14, leftRaise: 1.1, rightRaise: 0.8 },
      ...arms({ Spread: -0.1, Twist: -1.35, Elbow: 1.35 }),
    },
  },
  friendly: {
    pose: {
      ...{ smile: 1.3, gape: 0.2, brows: 0.6, bend: -0.05, headTilt: [-0.1, 0.02, 4] },
      ...arms({ Raise: 0.15, Spread: 0.2, Twist: 0.7, Elbow: 0.3 }),
    },
  },
  sympathetic: {
    ...{ tempo: 0.75, size: 0.9 },
    pose: {
      ...{ worry: 1.2, brows: 0.5, smile: -0.2, eyelids: 0.2, headTilt: 0.33, lean: 0.07 },
      ...{ leftRaise: 0.8, leftSpread: -0.1, leftTwist: -1.15, leftElbow: 1.85 },
    },
  },
  frustrated: {
    ...{ tempo: 1.25, size: 1.1 },
    pose: {
      ...{ eyelids: 0.42, brows: -1, worry: -1.2, smile: -1.2, nod: -0.1, headTilt: -0.22 },
      ...{ shrug: [0, 0.8, 2.6], rightKick: 0.18, rightKnee: [0, 0.12, 0.45], shift: 0.08 },
      ...{ leftRaise: 1.3, leftSpread: 0.9, leftTwist: 0.5, leftElbow: 1.3 },
      ...{ rightRaise: -0.25, rightSpread: 0.75, rightTwist: -1.35, rightElbow: 1.45 },
    },
  },
  happy: {
    ...{ tempo: 1.25, size: 1.2 },
    pose: {
      ...{ smile: 1.3, gape: 0.9, brows: 1, bend: -0.14, squash: [-0.07, 0, 0.6] },
      ...{ headTilt: [-0.15, 0.15, 1.2], eyelids: 0.15 },
      ...arms({ Raise: 0.3, Spread: [0.45, 0.65, 0.6], Twist: 1.1, Elbow: 1.65 }),
    },
  },
  nervous: {
    ...{ tempo: 1.35, size: 0.7 },
    pose: {
      ...{ worry: 1.2, brows: 1, smile: -0.7, eyelids: -0.3, shrug: 1, crouch: 0.17, lean: -0.1 },
      ...{ nod: 0.28, headTurn: [-0.5, -0.15, 2.3], twist: [-0.03, 0.03, 0.25] },
      ...{ leftElbow: [0.9, 1.3, 0.8], rightElbow: [1.3, 0.9, 0.8] },
      ...arms({ Raise: 0.7, Spread: -0.25, Twist: -0.7 }),
    },
  },
};
