import type { Risk } from "../../domain/vocabulary";

export interface TrainingFinding {
  kind: "leak" | "label-skew" | "shortcut";
  severity: "fault" | "information";
  /** The benchmark's case, for a leak. */
  case?: string;
  message: string;
  /** The rows behind it. */
  rows: { place: string; question: string; language: string; risk?: Risk }[];
}

export const rowsOf = (rows: TrainingFinding["rows"]): TrainingFinding["rows"] =>
  rows.map(({ place, question, language, risk }) => ({ place, question, language, risk }));
