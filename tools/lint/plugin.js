import { applicationGetters, callsSuper, modelFields, noWrites } from "./foundry.js";
import { layers } from "./layers.js";

export default {
  meta: { name: "psionics" },
  rules: {
    layers: { create: layers },
    "application-getters": { create: applicationGetters },
    "calls-super": { create: callsSuper },
    "model-fields": { create: modelFields },
    "no-writes": { create: noWrites },
  },
};
