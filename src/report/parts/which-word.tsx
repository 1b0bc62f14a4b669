import type { JSX } from "preact";
import { fixed } from "../../text/prose.ts";
import {
  choicesOf,
  openingText,
  type WhichWordParts,
  whySentences,
} from "../findings/which-word.ts";
import type { Props } from "../report.ts";
import { lossesText } from "../wording.ts";

export function WhichWord({ report }: Props<WhichWordParts>): JSX.Element | null {
  const choices = choicesOf(report);
  if (choices.length === 0) return null;
  const loses = lossesText(choices.map(({ play }) => play));
  return (
    <div class="which">
      <table aria-label="Which word should I open with?">
        <thead>
          <tr>
            <th scope="col">Which word?</th>
            <th scope="col" class="number">
              Guesses a game
            </th>
            <th scope="col" class="number">
              Games lost
            </th>
          </tr>
        </thead>
        {choices.map((choice) => (
          <tbody>
            <tr>
              <th scope="rowgroup">
                <a href={`#${choice.section}`}>If you {choice.who}</a>{" "}
                <b>{openingText(report, choice)}</b>
              </th>
              <td class="number">{fixed(choice.play.mean)}</td>
              <td class="number">{loses(choice.play)}</td>
            </tr>
            <tr>
              <td colSpan={3}>{choice.then}</td>
            </tr>
          </tbody>
        ))}
      </table>
      <p class="note">{whySentences(report, choices)}</p>
    </div>
  );
}
