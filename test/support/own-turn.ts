/**
 * Makes `evaluate` in the main process wait for a turn of the event loop. The debugger can interrupt
 * other work, and then loses the reply if garbage is collected before that work ends: "Resulting
 * promise was garbage collected". Handles that come from the target do the same.
 */
export function inOwnTurn<Target extends object>(target: Target): Target {
  const deferred = (work) =>
    new Function(
      '...given',
      `return new Promise((resolve) => setImmediate(resolve)).then(() => (${work})(...given))`,
    );
  const evaluate = target.evaluate.bind(target);
  const evaluateHandle = target.evaluateHandle.bind(target);
  return Object.assign(target, {
    evaluate: (work, given) => evaluate(deferred(work), given),
    evaluateHandle: (work, given) => evaluateHandle(deferred(work), given).then(inOwnTurn),
  });
}
