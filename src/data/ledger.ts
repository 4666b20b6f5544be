import { SPAN_UNITS } from "../rules/clock.ts";
import { CONDITIONS } from "../rules/effects.ts";
import { AUDIENCES } from "../rules/secrets.ts";
import {
  choiceField,
  flagField,
  groupField,
  listField,
  maybeGroupField,
  maybeNumberField,
  numberField,
  textField,
} from "./fields.ts";

/** The stored shapes of the types in `rules/effects`, `rules/changes` and `rules/ledger`. */

const spanSchema = () => ({ unit: choiceField(SPAN_UNITS, "untilEnded"), count: numberField({ min: 0 }) });

export const momentSchema = () => ({
  time: numberField(),
  combat: textField(),
  round: numberField(),
  combatant: textField(),
});

const secrecySchema = () => ({ audience: choiceField(AUDIENCES), secretOf: textField() });

const effectSchema = () => ({
  id: textField(),
  card: textField(),
  kind: textField(),
  name: textField(),
  img: textField(),
  keeper: textField(),
  targets: listField(textField()),
  ...secrecySchema(),
  subject: textField(),
  note: textField(),
  anonymous: flagField(),
  tethered: flagField(),
  modifiers: listField(groupField({ stat: textField(), amount: numberField() })),
  conditions: listField(choiceField(CONDITIONS)),
  concentration: flagField(),
  start: groupField(momentSchema()),
  lasts: groupField(spanSchema()),
  upkeep: maybeGroupField({ cost: numberField({ min: 0 }), every: groupField(spanSchema()), paid: numberField() }),
});

const deltaSchema = () => ({ meter: textField(), amount: numberField() });
const renewalSchema = () => ({ effect: textField(), from: numberField(), periods: numberField() });

const slotSchema = () => ({
  card: textField(),
  name: textField(),
  actor: textField(),
  revision: numberField({ min: 0 }),
  opened: numberField(),
  label: textField(),
  undone: flagField(),
  ...secrecySchema(),
});

export const stepSchema = () => ({
  ...slotSchema(),
  changes: groupField({
    deltas: listField(groupField(deltaSchema())),
    start: listField(groupField(effectSchema())),
    end: listField(textField()),
    renew: listField(groupField(renewalSchema())),
  }),
});

const entrySchema = () => ({
  ...slotSchema(),
  applied: listField(groupField(deltaSchema())),
  short: listField(groupField(deltaSchema())),
  started: listField(textField()),
  ended: listField(groupField(effectSchema())),
  renewed: listField(groupField(renewalSchema())),
});

export const ledgerSchema = () => ({
  effects: listField(groupField(effectSchema())),
  ledger: listField(groupField(entrySchema())),
  closedAt: numberField(),
  recoversFrom: maybeNumberField(),
});
