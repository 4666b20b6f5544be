/** Code that compiles, and then fails in Foundry. */

const SUBCLASS_FIELD = "ClassDeclaration[superClass] > ClassBody > PropertyDefinition[static=false][declare!=true]";
const GETTERS = "/^(element|id|title|form|state|window|parts|document|actor|item|parent|children)$/";
const WRITES = "/^(update|setFlag|unsetFlag|toggleStatusEffect|(create|update|delete)(Embedded)?Documents)$/";
const LIFE_CYCLE =
  "/^(prepare\\w*Data|applyActiveEffects|renderHTML|_(pre|on)(Create|Update|Delete)|_on(First)?Render)$/";

function forbid(context, selector, message) {
  return { [selector]: (node) => context.report({ node, message }) };
}

export function modelFields(context) {
  const message = "A class field is set after Foundry has filled the model, and wipes the value. Use `declare`.";
  return forbid(context, `${SUBCLASS_FIELD}[key.type=Identifier]`, message);
}

export function noWrites(context) {
  const message = "Every client prepares every model, so a model never writes.";
  return forbid(context, `CallExpression > MemberExpression.callee[property.name=${WRITES}]`, message);
}

export function applicationGetters(context) {
  const field = `${SUBCLASS_FIELD}[key.type=Identifier][key.name=${GETTERS}]`;
  const target = `MemberExpression.left[object.type=ThisExpression][property.type=Identifier][property.name=${GETTERS}]`;
  const assignment = `ClassDeclaration[superClass] AssignmentExpression > ${target}`;
  return forbid(context, `${field}, ${assignment}`, "An application has a getter of this name, in v13 or in v14.");
}

export function callsSuper(context) {
  return {
    [`MethodDefinition[key.name=${LIFE_CYCLE}]`](node) {
      if (context.sourceCode.getText(node).includes(`super.${node.key.name}(`)) return;
      context.report({ node: node.key, message: "Foundry does its own work in this method. Call `super`." });
    },
  };
}
