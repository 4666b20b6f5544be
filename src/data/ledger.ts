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

export const secrecySchema = () => ({ audience: choiceField(AUDIENCES), secretOf: textField() });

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
  modifiers: listField(groupField({ stat: textField(), amount: numberField() })),
  conditions: listField(choiceField(CONDITIONS)),
  concentration: flagField(),
  tethered: flagField(),
  start: groupField(momentSchema()),
  lasts: groupField(spanSchema()),
  upkeep: maybeGroupField({ cost: numberField({ min: 0 }), every: groupField(spanSchema()), paid: numberField() }),
});

export const deltaSchema = () => ({ meter: textField(), amount: numberField() });
const renewalSchema = () => ({ effect: textField(), from: numberField(), periods: numberField() });

export const stepSchema = () => ({
  card: textField(),
  name: textField(),
  actor: textField(),
  revision: numberField({ min: 0 }),
  opened: numberField(),
  label: textField(),
  undone: flagField(),
  ...secrecySchema(),
  changes: groupField({
    deltas: listField(groupField(deltaSchema())),
    start: listField(groupField(effectSchema())),
    end: listField(textField()),
    renew: listField(groupField(renewalSchema())),
  }),
});

export const ledgerSchema = () => ({
  actor: textField(),
  effects: listField(groupField(effectSchema())),
  /** Entries leave out the fields that have their usual value, which a schema would fill in again. */
  ledger: listField(new foundry.data.fields.ObjectField()),
  closedAt: numberField(),
  recoversFrom: maybeNumberField(),
  settledAt: maybeNumberField(),
});
