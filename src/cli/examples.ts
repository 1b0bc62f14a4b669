// The examples at the end of each command's help.

export const EXAMPLES = {
  report: [
    ["guesswork", "the report on 560 everyday words"],
    ["guesswork report --answers daily", "for players of the daily puzzle"],
    ["guesswork report --answers club.csv --out club", "on a list of your own"],
    ["guesswork report --words adieu,stare --games mine.txt", "with your openers and games"],
    ["guesswork report --notebook mine.ts --open", "with your own strategies and questions"],
  ],
  solve: [
    ["guesswork solve", "the best opener"],
    ["guesswork solve slate", "what one opener is worth"],
    ["guesswork solve slate crony", "what a fixed opening is worth"],
    ["guesswork solve crane=BBGGB", "the best next guess (G green, Y yellow, B grey)"],
    [
      "guesswork solve crane=BBGGB --answers daily --exclude past.txt",
      "the same in today's puzzle",
    ],
    ["guesswork solve --screenshot game.png --answers daily", "the same from a picture"],
    ["guesswork solve crane=00220 spilt --mode normal", "what one next guess is worth"],
    ["guesswork solve --boards 2 crane=BBGGB,YBBBB", "the best next guess on two boards"],
    ["guesswork solve --host adversary crane", "a shortest win against a host that cheats"],
  ],
  compare: [
    ["guesswork compare slate crane adieu --answers daily", "three openers, in both modes"],
    ["guesswork compare slate crane --lists everyday,mine.txt --mode hard", "on two lists"],
  ],
  openings: [
    ["guesswork openings", "the best pairs of familiar words"],
    ["guesswork openings slate", "the best partners for one word"],
    ["guesswork openings --size 3 --by entropy --among all", "the triples that tell the most"],
  ],
  difficulty: [
    ["guesswork difficulty watch vivid", "two words"],
    ["guesswork difficulty --answers club.csv", "every answer of your own list"],
    ["guesswork difficulty --answers club.csv --mode hard --max-guesses 7", "with other rules"],
  ],
  review: [
    ["guesswork review crane moist hable patch watch", "a won game"],
    ["guesswork review crane moist --answer watch", "a lost or unfinished game"],
    ["guesswork review --boards 2 crane plant watch --answer plant,watch", "on two boards"],
    ["guesswork review --games mine.txt --answers daily", "a history"],
    ["guesswork review --games chat.txt", "a league, from a group chat's export"],
  ],
  check: [
    ["guesswork check tree.txt", "a strategy for the everyday list"],
    ["./my-solver | guesswork check -", "the same, from your solver's output"],
    ["guesswork check tree.txt --answers a.txt --guesses g.txt --mode hard", "for your own lists"],
  ],
};

export function examplesText(rows: readonly string[][]): string {
  return `\nExamples:\n${rows.map(([command, about]) => `  ${command}\n      ${about}`).join("\n")}`;
}
