/** The modes that the report compares. */
export const REPORT_MODES = ["normal", "hard"] as const;

export type ReportMode = (typeof REPORT_MODES)[number];
