// The guess with the most entropy, by way of the quick scans for reach.
import { boundOf } from "./bounds";
import { Columns } from "./columns";
import { Node } from "./node";
import { findPartners, LOGS } from "./partners";
import { listGuesses } from "./search";
import { allocate, put } from "./stack";
import { logsOf, weightAt } from "./weights";

function leastOf(node: Node, words: usize, count: i32, atMost: f64): f64 {
  const found = findPartners(node, 0, words, count, LOGS, atMost, 1);
  for (let i = 0; i < found.count; i++) atMost = min(atMost, load<f64>(found.costs + (i << 3)));
  return atMost;
}

/** The least that any guess makes of Σ `logsOf` its buckets' weights. */
export function findLeastLogs(node: Node, columns: Columns): f64 {
  const first = allocate(4);
  put(first, 0, node.guess);
  const logs = leastOf(node, first, 1, Infinity);

  // A word that shares a heavier one's bucket adds at least twice its own weight, in fixed point.
  let apart: i64 = 0;
  for (let i = 0; i < node.size; i++) apart += logsOf(weightAt(node.set, i));
  const missed = <i32>min((logs - <f64>apart) / <f64>((<i64>2) << 32) + 0.001, node.weight);
  if (missed == 0) return logs;
  const list = listGuesses(node, columns, boundOf(node.weight, node.weight - missed) + 1);
  return leastOf(node, list.words, list.count, logs);
}
