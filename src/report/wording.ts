import { firstSetting, type Wording } from "../text/message.ts";

/** The reader of a page has no options to set, and may not be the one who made it. */
export const IN_PAGE: Wording = (remedy) => {
  const { option, value } = firstSetting(remedy) ?? {};
  if (option === "answers" && value !== undefined) {
    return `A longer list of answers, such as “${value}”, may fit better.`;
  }
  return option === "maxGuesses" ? "It needs a report with a higher guess limit." : "";
};
