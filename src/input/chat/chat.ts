// What every format of chat is read into. This folder knows apps, and `history/` finds the games.

export interface ChatMessage {
  /** Null for the app's own notices. */
  readonly sender: string | null;
  /** As it is written. */
  readonly date: string | null;
  /** What is not the sender's own is `quoted`. */
  readonly text: string;
  readonly line: number;
}

export interface Chat {
  /** As it follows "Read it as". */
  readonly format: string;
  readonly messages: readonly ChatMessage[];
  /** Where the messages are lines of the file: the lines above them, which may hold games too. */
  readonly above?: string[];
}

export const quoted = (text: string): string => text.replace(/^/gm, "> ");
