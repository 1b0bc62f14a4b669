import { planFinding } from "../../findings/plan.ts";
import type { View } from "../../report.ts";
import { plansChart } from "./chart.ts";
import { PLAN_TABLES } from "./tables.ts";
import { Memorising } from "./view.tsx";

export const memorisingSection: View<"plans" | "twoSteps"> = {
  id: "memorising",
  title: "What is worth memorising?",
  uses: ["plans", "twoSteps"],
  outputs: () => ({
    tables: PLAN_TABLES,
    charts: { plans: ({ plans }, id) => plans && plansChart(plans, id) },
  }),
  Body: Memorising,
  findings: (report) => (report.plans ? [planFinding(report, report.plans)] : []),
};
