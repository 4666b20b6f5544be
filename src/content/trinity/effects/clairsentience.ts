import { ON_A_THING, type Sample } from "./sample.ts";

export const CLAIRSENTIENCE = {
  lastHand: {
 name: "Last hand", glyph: "open-palm", about: "Pick a thing up, and glimpse whoever put it down.", modes: [["psychometry", 2]], needs: { time: 3 }, aim: ON_A_THING },
  replay: {
 name: "Replay", glyph: "backward-time", about: "Stand where it happened, and watch it happen.", modes: [["psychometry", 3]], needs: { time: 3 }, aim: { ...ON_A_THING, allOut: true } },
  reading: {
 name: "Object reading", glyph: "sands-of-time", about: "Hold a thing and look along its past or its future. The GM may spend the points in secret.", modes: [["psychometry", 5]], needs: { time: 0 }, aim: ON_A_THING },
  floorPlan: {
 name: "Floor plan", glyph: "maze", about: "You feel the rooms around you, including the one that is not on the drawings.", modes: [["psychonavigation", 2]], needs: { area: 3 }, aim: ON_A_THING },
  bearing: {
 name: "Bearing", glyph: "position-marker", about: "You can point at somebody whom you know well. It says nothing of the walls between.", modes: [["psychonavigation", 3]], needs: { range: 4 }, aim: ON_A_THING },
  eavesdrop: {
 name: "Through the wall", glyph: "human-ear", about: "You see and hear the next room as if the door were open.", modes: [["telesthesia", 2]], needs: { range: 0, duration: 2 }, aim: ON_A_THING },
  farSight: {
 name: "Far sight", glyph: "eye-target", about: "Your senses visit a place that you know. Somebody should watch your body.", modes: [["telesthesia", 3]], needs: { range: 4, duration: 2 }, aim: ON_A_THING },
} satisfies Record<string, Sample>;
