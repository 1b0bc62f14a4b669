// A player's choices, which both pages share.
import type { JSX } from "preact";
import type { ReportMode } from "../study/settings.ts";
import { Toggle } from "./parts/controls.tsx";
import { Stored, useStorage, watch } from "./storage.ts";

interface Settings {
  /** For games that are played elsewhere. "Play a round" keeps its mode with its round. */
  readonly hard: boolean;
  readonly contrast: boolean;
  readonly coach: boolean;
}

const SETTINGS_VERSION = 1;
const STORED = new Stored<Partial<Settings>>("guesswork:settings", SETTINGS_VERSION);

export function setting(name: keyof Settings): boolean {
  const usual = name === "contrast" && matchMedia("(prefers-contrast: more)").matches;
  return (STORED.read()[name] ?? usual) === true;
}

export function choose(name: keyof Settings, value: boolean): void {
  STORED.write({ ...STORED.read(), [name]: value });
}

export function useSetting(name: keyof Settings): boolean {
  useStorage(STORED.key);
  return setting(name);
}

export function usualMode(): ReportMode {
  return setting("hard") ? "hard" : "normal";
}

export function SettingToggle(props: { name: keyof Settings; label: string }): JSX.Element {
  const { name, label } = props;
  return <Toggle label={label} checked={useSetting(name)} onChange={(on) => choose(name, on)} />;
}

export function followContrast(): void {
  const apply = (): void =>
    void document.documentElement.classList.toggle("contrast", setting("contrast"));
  apply();
  watch(STORED.key, apply);
}
