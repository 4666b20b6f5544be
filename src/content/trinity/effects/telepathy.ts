import { AT_A_TARGET, ON_A_PERSON, ORDER, type Sample } from "./sample.ts";

export const TELEPATHY = {
  mood: {
    name: "Read the mood",
    glyph: "drama-masks",
    about: "You feel what somebody feels, though not why.",
    modes: [["empathy", 1]],
    needs: AT_A_TARGET,
    aim: ON_A_PERSON,
  },
  trust: {
    name: "Old friend",
    glyph: "shaking-hands",
    about: "A stranger is sure that they have always liked you.",
    modes: [["empathy", 3]],
    needs: { ...AT_A_TARGET, duration: 3 },
    aim: ORDER,
  },
  listen: {
    name: "Listen in",
    glyph: "think",
    about: "You hear what somebody is thinking just now. Ask a question first, to steer them.",
    modes: [["mindshare", 2]],
    needs: AT_A_TARGET,
    aim: ON_A_PERSON,
  },
  sift: {
    name: "Sift memories",
    glyph: "brain-dump",
    about: "You go through a mind for one memory. It takes Utility 2 after resistance.",
    modes: [["mindshare", 3]],
    needs: AT_A_TARGET,
    aim: { ...ON_A_PERSON, minimum: 2 },
  },
  order: {
    name: "Sharp order",
    glyph: "pointing",
    about: "A few words that the hearer obeys before thinking.",
    modes: [["psychbending", 2]],
    needs: AT_A_TARGET,
    aim: ORDER,
  },
  forget: {
    name: "Lost minutes",
    glyph: "brain-leak",
    about: "They never saw you. It takes moderate Control after resistance.",
    modes: [["psychbending", 4]],
    needs: AT_A_TARGET,
    aim: { ...ORDER, minimum: 2 },
  },
} satisfies Record<string, Sample>;
