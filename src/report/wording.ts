import { firstSetting, naming, type Wording } from "../text/message.ts";

const LIST_FOR_A_NEW_REPORT = naming(({ value }) => `“${value}”, in a new report`);

/** The reader of a page has no options to set, and may not be the one who made it. */
export const IN_PAGE: Wording = (remedy) => {
  const { option, value } = firstSetting(remedy) ?? {};
  if (option === "answers" && value !== undefined) return LIST_FOR_A_NEW_REPORT(remedy);
  return option === "maxGuesses" ? "It needs a report with a higher guess limit." : "";
};
