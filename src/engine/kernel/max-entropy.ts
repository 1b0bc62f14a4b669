// Finds the greatest entropy of any guess. A guess with many collisions can't have it, so the quick
// scan for savings rules out most guesses before any entropy is computed.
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

/** The least Σ `logsOf` the buckets' weights for any guess. The node needs its one-ply bound. */
export function findLeastLogs(node: Node, columns: Columns): f64 {
  const first = allocate(4);
  put(first, 0, node.guess);
  const logs = leastOf(node, first, 1, Infinity);

  // A collision adds at least twice its weight to the logs, so a better guess can't have many.
  let apart: i64 = 0;
  for (let i = 0; i < node.size; i++) apart += logsOf(weightAt(node.set, i));
  const missed = <i32>min((logs - <f64>apart) / <f64>((<i64>2) << 32) + 0.001, node.weight);
  if (missed == 0) return logs;
  const list = listGuesses(node, columns, boundOf(node.weight, node.weight - missed) + 1);
  return leastOf(node, list.words, list.count, logs);
}
